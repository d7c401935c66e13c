// Parallel columns (Achterberg and others, 2020). A server of twice the size at twice the price is
// two of the smaller one, so the search needs only the smallest of such a family. The greater ones
// take over its copies afterwards, the greatest first.
#pragma once

#include "core/limit_guard.hpp"
#include "mip/model.hpp"

namespace ration::mip {

class ParallelColumns {
 public:
  /// Fixes each decision that is a whole multiple of another at its least, and widens that other.
  /// Many solutions then share one point, so it suits only a search for one. The rows are
  /// simplified, and need that again if any column was merged.
  void merge(Model& model, LimitGuard& guard);

  [[nodiscard]] bool empty() const { return merged_.empty(); }
  /// Makes a point of the merged model one of the original.
  void split(std::vector<Amount>& point) const;

 private:
  struct Merged {
    std::uint32_t column;
    std::uint32_t base;
    Amount base_min;
    Amount multiple;
    Amount width;
  };

  std::vector<Merged> merged_;
};

}  // namespace ration::mip
