#pragma once

#include "pack/knapsack.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

struct Weighted {
  double key;
  double weight;
};

/// The greatest key at which the entries from the top down to it outweigh `room`; `otherwise` if
/// they never do. Takes linear time, and overwrites the entries.
[[nodiscard]] double weighted_quantile(std::span<Weighted> entries, double room, double otherwise,
                                       LimitGuard& guard);

/// The break piece's value per cost, or 0 if all pieces fit. It is rounded, so it may only guide.
[[nodiscard]] double find_break_ratio(Knapsack knapsack, VectorTarget target, LimitGuard& guard);

}  // namespace ration::pack
