#pragma once

#include "mip/solution_pool.hpp"

namespace ration::rules {

/// Solves a simplified model of one limit in which each of some disjoint sets gives at most one
/// column, once: the multiple-choice knapsack. Returns false, having done nothing, for any other.
[[nodiscard]] bool solve_multiple_choice(const mip::Model& model, mip::SolutionPool& pool,
                                         LimitGuard& guard);

}  // namespace ration::rules
