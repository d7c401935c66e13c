// Moving one variable at a time seldom meets a sum exactly. So a point that still breaks a row gets
// a few of its decisions set free, at random, and those are searched.
#pragma once

#include "core/random.hpp"
#include "mip/cutoff.hpp"
#include "mip/domain.hpp"

namespace ration::mip {

class Repair {
 public:
  /// Tries for about so much work, or until the target rises.
  void run(const Program& program, const Point& broken, Work work, const SearchContext& context);

 private:
  void fix_most(Domain& domain, const Point& broken);

  double size_ = 32;  // How many are set free.
  Random random_{1};
};

}  // namespace ration::mip
