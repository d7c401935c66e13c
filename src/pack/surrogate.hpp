#pragma once

#include "pack/pricing.hpp"

namespace ration::pack {

/// Returns a bound on the selections of `pricing`'s case that beat `incumbent`, which it may
/// improve. `solve` need not finish.
[[nodiscard]] Amount solve_surrogate(Knapsack knapsack, const Pricing& pricing,
                                     Incumbent& incumbent, Watch& watch, const Solver& solve);

}  // namespace ration::pack
