#pragma once

#include "rules/copies.hpp"
#include "rules/shortlist.hpp"

namespace ration::rules {

/// Settles a problem of one budget in which each group gives at most one item, once: the
/// multiple-choice knapsack. Returns false, having done nothing, for any other.
[[nodiscard]] bool choose_within_groups(const RulesProblem& problem, const Copies& copies,
                                        Shortlist& shortlist, Watch& watch);

}  // namespace ration::rules
