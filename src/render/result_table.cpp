#include "render/result_table.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

Amount cost_of(const Item& item, std::size_t /*budget*/) { return item.cost; }
Amount cost_of(const RuledItem& item, std::size_t budget) { return item.costs[budget]; }

template <class Problem>
std::vector<Amount> spent_by(const Problem& problem, const PackResult& result,
                             const Labels& labels) {
  std::vector<Amount> spent(labels.budgets.size());
  for (const auto& [index, count] : result.plan) {
    for (std::size_t at = 0; at < spent.size(); ++at)
      spent[at] += cost_of(problem.items[index], at) * count;
  }
  return spent;
}

Paragraph value_line(const Summary& summary, const std::vector<Amount>& spent,
                     const Labels& labels) {
  std::vector<std::string> uses;
  for (const BudgetLabel& budget : labels.budgets) {
    const std::string used = to_fixed({spent[uses.size()], budget.places});
    uses.push_back(spent.size() == 1
                       ? formatted("{} of the budget {}", used, to_fixed(budget.amount))
                       : formatted("{} {} of {}", budget.column, used, to_fixed(budget.amount)));
  }
  return closing_line(summary, "value", labels.value_places,
                      uses.empty() ? "with no budget" : "using " + joined(uses, ", "));
}

template <class Problem>
Document describe_selection(const Problem& problem, const PackResult& result,
                            const Labels& labels) {
  const std::vector<BudgetLabel>& budgets = labels.budgets;
  const std::vector<Amount> spent = spent_by(problem, result, labels);
  const bool has_counts = std::any_of(result.plan.begin(), result.plan.end(),
                                      [](const Choice& choice) { return choice.count > 1; });
  TextTable table{{{"#"}, {"name", Align::kLeft}, {"value"}}};
  table.footer = {"", "total", to_fixed({result.objective.value_or(0), labels.value_places})};
  for (std::size_t at = 0; at < budgets.size(); ++at) {
    table.columns.push_back({budgets.size() == 1 ? "cost" : budgets[at].column});
    table.footer.push_back(to_fixed({spent[at], budgets[at].places}));
  }
  if (has_counts) table.columns.push_back({"count"});
  table.rows.reserve(result.plan.size());
  for (const auto& [index, count] : result.plan) {
    const auto& item = problem.items[index];
    std::vector<std::string>& row = table.rows.emplace_back();
    row.reserve(table.columns.size());
    row.push_back(std::to_string(index + 1));
    row.push_back(labels.name(index));
    row.push_back(to_fixed({item.value * count, labels.value_places}));
    for (std::size_t at = 0; at < budgets.size(); ++at) {
      row.push_back(to_fixed({cost_of(item, at) * count, budgets[at].places}));
    }
    if (has_counts) row.push_back(std::to_string(count));
  }
  return with_closing_line(std::move(table), value_line(result, spent, labels));
}

}  // namespace

std::string_view stopper_name(StopReason reason) {
  if (reason == StopReason::kTime) return "the time limit";
  return reason == StopReason::kMemory ? "the memory limit" : "Ctrl-C";
}

Paragraph closing_line(const Summary& summary, std::string_view worth, int places,
                       const std::string& details) {
  std::string line = std::string(to_string(summary.status)) + ": ";
  if (summary.objective) {
    line += formatted("{} {}, {}", worth, to_fixed({*summary.objective, places}), details);
  } else {
    line += summary.status == Status::kInfeasible ? "no plan exists" : "no plan was found";
  }
  if (summary.stopped_by != StopReason::kNone) {
    line += formatted("; stopped by {}", stopper_name(summary.stopped_by));
    if (summary.bound) line += ", with the bound " + to_fixed({*summary.bound, places});
  }
  return {line};
}

Document with_closing_line(TextTable table, Paragraph line) {
  Document document;
  if (!table.rows.empty()) document.emplace_back(std::move(table));
  document.emplace_back(std::move(line));
  return document;
}

Document describe(const PackProblem& problem, const PackResult& result, const Labels& labels) {
  return describe_selection(problem, result, labels);
}

Document describe(const RulesProblem& problem, const PackResult& result, const Labels& labels) {
  return describe_selection(problem, result, labels);
}

std::string describe_in_brief(const Sheet& sheet, const PackResult& result) {
  const Labels& labels = sheet.labels;
  const std::vector<Amount> spent = sheet.rules ? spent_by(*sheet.rules, result, labels)
                                                : spent_by(sheet.problem, result, labels);
  return (labels.instance.empty() ? "" : printable(labels.instance) + ": ") +
         printable(value_line(result, spent, labels).text) + '\n';
}

Document describe(const SequenceProblem& problem, const SequenceResult& result,
                  const Labels& labels) {
  const auto cost = [&](Amount amount) {
    return to_fixed({amount, labels.budgets.front().places});
  };
  TextTable table{
      {{"#"}, {"name", Align::kLeft}, {"value"}, {"cost"}, {"start"}, {"finish"}, {"used"}}};
  for (const ScheduledJob& step : result.plan) {
    const Job& job = problem.jobs[step.index];
    table.rows.push_back({std::to_string(step.index + 1), labels.name(step.index),
                          to_fixed({job.value, labels.value_places}), cost(job.cost),
                          cost(step.start), cost(step.finish), cost(step.used)});
  }
  const ScheduledJob last = result.plan.empty() ? ScheduledJob{} : result.plan.back();
  table.footer = {"",
                  "total",
                  to_fixed({result.objective.value_or(0), labels.value_places}),
                  cost(last.finish),
                  "",
                  "",
                  cost(last.used)};
  return with_closing_line(std::move(table), value_line(result, {last.used}, labels));
}

}  // namespace ration
