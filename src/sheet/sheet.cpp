#include "sheet/sheet.hpp"

#include "platform/pages.hpp"
#include "text/format.hpp"

namespace ration {

std::optional<std::size_t> Labels::row_at(std::size_t index) const {
  if (left_out.names.empty()) return index;
  const auto found = std::lower_bound(left_out.indexes.begin(), left_out.indexes.end(), index);
  if (found == left_out.indexes.end() || *found != index) return std::nullopt;
  return found - left_out.indexes.begin();
}

const RuleLabel& Labels::label_of_requirement(std::size_t index) const {
  const Rule wanted{Rule::Kind::kRequirement, index};
  return *std::find_if(rules.begin() + static_cast<std::ptrdiff_t>(index), rules.end(),
                       [&](const RuleLabel& label) { return label.rule == wanted; });
}

RulesProblem& Sheet::with_rules() {
  if (rules) return *rules;
  RulesProblem& ruled = rules.emplace(RulesProblem{{}, {problem.budget}});
  reserve_large(ruled.items, problem.items.size());
  for (const Item& item : problem.items) {
    ruled.items.push_back({item.value, {item.cost}, {0, item.copies}});
  }
  ruled.usual_max = labels.usual_max;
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

Table as_table(const Sheet& sheet) {
  const Labels& labels = sheet.labels;
  Table table(sheet.source, Origin::kJson);
  table.titles = {Title::of("name"), Title::of("value")};
  for (const BudgetLabel& budget : labels.budgets) table.titles.push_back(Title::of(budget.column));
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    table.add(row, 0, {DataType::kText, labels.name(row)});
    table.add(row, 1, {DataType::kNumber, to_shortest({sheet.value(row), labels.value_places})});
    for (std::size_t at = 0; at < labels.budgets.size(); ++at) {
      table.add(row, 2 + at,
                {DataType::kNumber, to_shortest({sheet.cost(row, at), labels.budgets[at].places})});
    }
  }
  return table;
}

SequenceProblem as_jobs(const PackProblem& problem) {
  SequenceProblem sequence{{}, problem.budget};
  reserve_large(sequence.jobs, problem.items.size());
  for (const Item& item : problem.items) sequence.jobs.push_back({item.value, item.cost});
  return sequence;
}

}  // namespace ration
