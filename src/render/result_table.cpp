#include "render/result_table.hpp"

#include <algorithm>

#include "formats/format.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

std::string budget_use(Amount used, const Labels& labels) {
  return formatted("using {} of the budget {}", to_fixed({used, labels.cost_places}),
                   to_fixed(labels.budget));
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

Document with_closing_line(Table table, Paragraph line) {
  Document document;
  if (!table.rows.empty()) document.emplace_back(std::move(table));
  document.emplace_back(std::move(line));
  return document;
}

Document describe(const PackProblem& problem, const PackResult& result, const Labels& labels) {
  const bool has_counts = std::any_of(result.plan.begin(), result.plan.end(),
                                      [](const Choice& choice) { return choice.count > 1; });
  Table table{{{"#"}, {"name", Align::kLeft}, {"value"}, {"cost"}}};
  if (has_counts) table.columns.push_back({"count"});
  Amount cost = 0;
  for (const auto& [index, count] : result.plan) {
    const Item& item = problem.items[index];
    cost += item.cost * count;
    table.rows.push_back({std::to_string(index + 1), labels.name(index),
                          to_fixed({item.value * count, labels.value_places}),
                          to_fixed({item.cost * count, labels.cost_places})});
    if (has_counts) table.rows.back().push_back(std::to_string(count));
  }
  table.footer = {"", "total", to_fixed({result.objective.value_or(0), labels.value_places}),
                  to_fixed({cost, labels.cost_places})};
  return with_closing_line(std::move(table), closing_line(result, "value", labels.value_places,
                                                          budget_use(cost, labels)));
}

std::string describe_in_brief(const PackProblem& problem, const PackResult& result,
                              const Labels& labels) {
  Amount cost = 0;
  for (const auto& [index, count] : result.plan) cost += problem.items[index].cost * count;
  return printable(labels.instance) + ": " +
         closing_line(result, "value", labels.value_places, budget_use(cost, labels)).text + '\n';
}

Document describe(const SequenceProblem& problem, const SequenceResult& result,
                  const Labels& labels) {
  const auto cost = [&](Amount amount) { return to_fixed({amount, labels.cost_places}); };
  Table table{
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
  return with_closing_line(std::move(table), closing_line(result, "value", labels.value_places,
                                                          budget_use(last.used, labels)));
}

}  // namespace ration
