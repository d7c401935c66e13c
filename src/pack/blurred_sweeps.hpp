#pragma once

#include <memory>

#include "pack/incumbent.hpp"

namespace ration::pack {

inline constexpr int kUsualResolution = 10;

class BlurredSweeps {
 public:
  /// The first blur is the budget over 2^`first_resolution`.
  BlurredSweeps(Knapsack knapsack, Incumbent& incumbent, Watch& watch, int first_resolution);
  ~BlurredSweeps();

  /// Sweeps with ever less blur, for about `work` more states; what a sweep overruns is taken from
  /// the next turn. Returns whether the incumbent is proven.
  bool run(std::uint64_t work);

 private:
  class Sweeper;
  std::unique_ptr<Sweeper> sweeper_;
};

}  // namespace ration::pack
