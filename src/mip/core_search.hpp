// The core (Balas and Zemel, 1980). A best point differs from the relaxation's mostly where that
// loses little, so a search of only those quantities is small, and finds a point that is hard to
// beat.
#pragma once

#include "mip/cutoff.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {

class CoreSearch {
 public:
  /// `simplex` has just solved `domain`, which is as it was afterwards. The core grows from call to
  /// call while `work` is enough for it.
  void run(Domain& domain, const Simplex& simplex, Work work, const SearchContext& context);

 private:
  double size_ = 24;
};

}  // namespace ration::mip
