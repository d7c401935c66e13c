#pragma once

#include <span>

#include "rules/strategy.hpp"

namespace ration::rules {

/// `problem` with no rules but `kept`, and the maximum of one copy that is taken for granted.
[[nodiscard]] RulesProblem with_only(const RulesProblem& problem, std::span<const Rule> kept);

/// For a problem with no plan: rules that cannot all hold, of which none can be dropped.
[[nodiscard]] std::vector<Rule> find_conflict(const RulesProblem& problem, const Context& context);

}  // namespace ration::rules
