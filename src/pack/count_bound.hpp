#pragma once

#include <vector>

#include "pack/pricing.hpp"
#include "pack/ratio_order.hpp"

namespace ration::pack {

/// Tightens the bound, and returns the pricings that together cover all selections.
[[nodiscard]] std::vector<Pricing> bound_by_count(Knapsack knapsack, RatioOrder& order,
                                                  Incumbent& incumbent, Watch& watch);

}  // namespace ration::pack
