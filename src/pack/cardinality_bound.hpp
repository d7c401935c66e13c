#pragma once

#include <vector>

#include "pack/lagrangian_bound.hpp"
#include "pack/ratio_order.hpp"

namespace ration::pack {

/// Tightens the bound, and returns the Lagrangian bounds that together cover all selections.
[[nodiscard]] std::vector<LagrangianBound> bound_by_cardinality(Knapsack knapsack,
                                                                RatioOrder& order,
                                                                Incumbent& incumbent,
                                                                LimitGuard& guard);

}  // namespace ration::pack
