#pragma once

#include "mip/copies.hpp"
#include "mip/solution_pool.hpp"

namespace ration::rules {

/// Solves a problem of one budget in which each group gives at most one item, once: the
/// multiple-choice knapsack. Returns false, having done nothing, for any other.
[[nodiscard]] bool solve_multiple_choice(const RulesProblem& problem, const Copies& copies,
                                         SolutionPool& pool, LimitGuard& guard);

}  // namespace ration::rules
