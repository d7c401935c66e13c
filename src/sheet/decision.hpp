// What the options say of a decision in the language of rules, before its table is read.
#pragma once

#include <span>

#include "sheet/rule_parser.hpp"
#include "table/value.hpp"
#include "text/text.hpp"

namespace ration {

struct Decision {
  /// From a request's options, and its file of rules if it has one. Throws InputError.
  [[nodiscard]] static Decision stated_in(std::span<const Value> options, const Text* rules_file);

  /// Whether it is a whole problem, which needs no budget.
  [[nodiscard]] bool stands_alone() const {
    return goal || !rules.empty() || !slots.empty() || takes_all;
  }
  [[nodiscard]] bool is_stated() const { return stands_alone() || !filters.empty() || copies != 1; }

  /// Calls `on_sum(source, sum)` for the goal's and the rules'.
  template <class OnSum>
  void for_each_sum(OnSum on_sum) const {
    if (goal) on_sum(goal->source, goal->sum);
    for (const WrittenRule& rule : rules) {
      for (const auto* side : {&rule.left, &rule.right}) {
        for (const WrittenTerm& term : *side) {
          if (term.sum) on_sum(rule.source, *term.sum);
        }
      }
    }
  }

  /// Calls `on_test(source, test)` for those of all conditions.
  template <class OnTest>
  void for_each_test(OnTest on_test) const {
    const auto in = [&](const RuleText& source, const WrittenCondition& condition) {
      for (const WrittenTest& test : condition) on_test(source, test);
    };
    for (const WrittenFilter& filter : filters) in(filter.source, filter.condition);
    for (const WrittenRule& rule : rules) in(rule.source, rule.where);
    for_each_sum([&](const RuleText& source, const WrittenSum& sum) { in(source, sum.where); });
  }

  std::optional<WrittenGoal> goal{};
  bool minimizes = false;
  std::vector<WrittenRule> rules{};
  std::vector<WrittenFilter> filters{};
  std::vector<std::string> slots{};
  std::string eligible{};  ///< A column; empty if every row may go into every slot.
  Amount copies = 1;       ///< Of a row without a max.
  bool takes_all = false;
};

}  // namespace ration
