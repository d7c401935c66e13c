#include "sheet/sheet.hpp"

#include "platform/pages.hpp"
#include "text/format.hpp"

namespace ration {

RulesProblem& Sheet::with_rules() {
  if (rules) return *rules;
  RulesProblem& ruled = rules.emplace(RulesProblem{{}, {problem.budget}});
  reserve_large(ruled.items, problem.items.size());
  for (const Item& item : problem.items) {
    ruled.items.push_back({item.value, {item.cost}, {0, item.copies}});
  }
  problem = {};
  return ruled;
}

Amount scaled_budget(const BudgetLabel& label) {
  if (const auto amount = scaled(label.amount, label.places)) return *amount;
  refuse_option("budget",
                {formatted("{} passes the limit of 2^63 - 1 when written with the {} decimals "
                           "of the costs; round the costs",
                           to_shortest(label.amount), label.places)});
}

void set_budget(Sheet& sheet, Decimal budget) {
  sheet.labels.budgets.front().amount = budget;
  sheet.problem.budget = scaled_budget(sheet.labels.budgets.front());
}

SequenceProblem as_jobs(const PackProblem& problem) {
  SequenceProblem sequence{{}, problem.budget};
  reserve_large(sequence.jobs, problem.items.size());
  for (const Item& item : problem.items) sequence.jobs.push_back({item.value, item.cost});
  return sequence;
}

}  // namespace ration
