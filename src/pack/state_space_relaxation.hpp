#pragma once

#include <memory>

#include "pack/incumbent.hpp"

namespace ration::pack {

inline constexpr int kUsualResolution = 10;

class StateSpaceRelaxation {
 public:
  /// The first granularity is the budget over 2^`first_resolution`.
  StateSpaceRelaxation(Knapsack knapsack, Incumbent& incumbent, LimitGuard& guard,
                       int first_resolution);
  ~StateSpaceRelaxation();

  /// Makes ever finer passes, for about `work` more states; what a pass overruns is taken from the
  /// next turn. Returns whether the incumbent is proven.
  bool run(std::uint64_t work);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace ration::pack
