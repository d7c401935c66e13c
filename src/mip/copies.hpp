#pragma once

#include "ration/rules.hpp"

namespace ration::rules {

/// For each item, the copies that it may have. Where `min` is above `max`, there is no plan.
using Copies = std::vector<Between>;

/// Throws InputError for a problem that `solve` refuses outright.
void validate(const RulesProblem& problem);

/// What each item's own rules, the budgets and the count allow, less what none of the `wanted` best
/// selections needs. `max` stays kUnlimited only for an item that gains value for nothing.
[[nodiscard]] Copies allowed_copies(const RulesProblem& problem, std::size_t wanted);

/// Throws InputError if the value of a selection could pass kMaxTotal, either way.
void require_totals_to_fit(const RulesProblem& problem, const Copies& copies);

}  // namespace ration::rules
