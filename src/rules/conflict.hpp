#pragma once

#include "rules/strategy.hpp"

namespace ration::rules {

/// For a problem with no plan: rules that cannot all hold, of which none can be dropped.
[[nodiscard]] std::vector<Rule> find_conflict(const RulesProblem& problem, const Context& context);

}  // namespace ration::rules
