#pragma once

#include "pack/lagrangian_bound.hpp"

namespace ration::pack {

/// Returns a bound on the selections of `lagrangian`'s case that beat `incumbent`, which it may
/// improve. `solve` need not finish.
[[nodiscard]] Amount solve_surrogate(Knapsack knapsack, const LagrangianBound& lagrangian,
                                     Incumbent& incumbent, LimitGuard& guard, const Solver& solve);

}  // namespace ration::pack
