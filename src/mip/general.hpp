#pragma once

#include "mip/copies.hpp"
#include "mip/solution_pool.hpp"

namespace ration::rules {

/// Solves any problem whose copies are all limited.
void search_generally(const RulesProblem& problem, const Copies& copies, bool enumerates,
                      SolutionPool& pool, LimitGuard& guard);

}  // namespace ration::rules
