#pragma once

#include "rules/strategy.hpp"

namespace ration::rules {

/// Throws InputError unless `best_plans` can list so many.
void require_plan_count(std::size_t wanted);

/// The `wanted` best plans of a valid problem, checked, and without a conflict. `optimum` is
/// the first one's objective, if that is known.
[[nodiscard]] RulesResult list_best(const RulesProblem& problem, std::size_t wanted,
                                    const Context& context, std::optional<Amount> optimum = {});

/// The public `best_plans`.
[[nodiscard]] RulesResult solve_tuned(const RulesProblem& problem, std::size_t wanted,
                                      const Limits& limits, const Tuning& tuning);

}  // namespace ration::rules
