// What a sheet with rules adds to a result: a conflict, more plans, a row's worth, or a curve.
#pragma once

#include "render/document.hpp"
#include "sheet/sheet.hpp"

namespace ration {

/// The best plan if one row is taken that the best plan lacks, or dropped that it has.
struct WhatIf {
  std::size_t row;
  bool is_chosen;
  RulesResult result;
};

struct RulesAnswer {
  RulesResult result;
  bool lists_plans = false;
  std::optional<WhatIf> what_if{};
};

/// In the words of the sheet and its options.
[[nodiscard]] std::string wording_of(const Rule& rule, const RulesProblem& problem,
                                     const Labels& labels);

struct Change {
  std::size_t index;
  Amount before;
  Amount after;
};

[[nodiscard]] std::vector<Change> changes_between(const std::vector<Choice>& before,
                                                  const std::vector<Choice>& after);

[[nodiscard]] Document describe(const RulesProblem& problem, const RulesAnswer& answer,
                                const Labels& labels);

[[nodiscard]] Document describe(const Curve& curve, const Labels& labels);
[[nodiscard]] std::string draw(const Curve& curve, const Labels& labels);

}  // namespace ration
