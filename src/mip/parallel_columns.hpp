// Parallel columns (Achterberg and others, 2020). A server of twice the size at twice the price is
// two of the smaller one, so the search needs only the smallest of such a family. The greater ones
// take over its copies afterwards, the greatest first.
#pragma once

#include "mip/domain.hpp"

namespace ration::mip {

class ParallelColumns {
 public:
  /// `widths` are those of the domain's variables. Each that is a whole multiple of another, in the
  /// rows that can still fail, gives its width to that other. Many points then become one.
  void merge(const Domain& domain, std::vector<Amount>& widths, LimitGuard& guard);

  /// Shares out the steps above their least that the merged variables take.
  void split(std::vector<Amount>& steps) const;

 private:
  struct Merged {
    std::uint32_t variable;
    std::uint32_t base;
    Amount multiple;
    Amount width;
    Amount base_width;
  };

  std::vector<Merged> merged_;
};

}  // namespace ration::mip
