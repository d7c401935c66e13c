#pragma once

#include "service/answer.hpp"

namespace ration {

/// What the plan spends of each budget.
[[nodiscard]] std::vector<Amount> spent_by(const PackAnswer& answer);

/// For an answer with a plan: the budgets, the count, the groups with limits of their own and the
/// written rules; with a sensitivity, all other rules too.
[[nodiscard]] std::vector<RuleUse> uses_of_rules(const PackAnswer& answer);

}  // namespace ration
