#pragma once

#include "rules/strategy.hpp"

namespace ration::rules {

/// The public `best_plans`.
[[nodiscard]] RulesResult solve_tuned(const RulesProblem& problem, std::size_t wanted,
                                      const Limits& limits, const Tuning& tuning);

}  // namespace ration::rules
