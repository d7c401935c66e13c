#pragma once

#include <cstdint>
#include <optional>

#include "pack/incumbent.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

/// The cells that `fill_table` would compute; nothing if its rows do not fit the memory limit.
[[nodiscard]] std::optional<std::uint64_t> table_cells(Knapsack knapsack,
                                                       const Incumbent& incumbent,
                                                       LimitGuard& guard);

/// Makes `incumbent` a proven best selection. Time O(pieces × budget), memory O(budget).
void fill_table(Knapsack knapsack, VectorTarget target, Incumbent& incumbent, LimitGuard& guard);

}  // namespace ration::pack
