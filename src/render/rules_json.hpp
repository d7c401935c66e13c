#pragma once

#include "render/rules_report.hpp"

namespace ration {

[[nodiscard]] std::string to_json(const RulesProblem& problem, const RulesAnswer& answer,
                                  const Labels& labels);
[[nodiscard]] std::string to_json(const Curve& curve, const Labels& labels);

}  // namespace ration
