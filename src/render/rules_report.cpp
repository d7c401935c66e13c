#include "render/rules_report.hpp"

#include <map>

#include "render/chart.hpp"
#include "render/result_table.hpp"
#include "render/svg.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

void add_conflict(const RulesProblem& problem, const std::vector<Rule>& conflict,
                  const Labels& labels, Document& document) {
  if (conflict.empty()) return;
  document.emplace_back(
      Paragraph{conflict.size() == 1
                    ? "These rows cannot keep this rule:"
                    : "These rules conflict. Without any one of them, the others can be kept:"});
  Bullets rules;
  for (const Rule& rule : conflict) rules.items.push_back(wording_of(rule, problem, labels));
  document.emplace_back(std::move(rules));
}

Document list_plans(const RulesResult& result, const Labels& labels) {
  TextTable table{{{"rank"}, {"value"}, {"rows", Align::kLeft}}};
  for (const Selection& selection : result.plans) {
    std::vector<std::string> names;
    for (const auto& [index, count] : selection.plan) {
      names.push_back((count > 1 ? formatted("{} × ", count) : "") + labels.name(index));
    }
    table.rows.push_back(row_of(table.rows.size() + 1,
                                to_fixed({selection.objective, labels.value_places}),
                                names.empty() ? "(none)" : joined(names, ", ")));
  }
  const std::string details = formatted("the best of {} listed", result.plans.size());
  return with_closing_line(std::move(table),
                           closing_line(result, "value", labels.value_places, details));
}

void add_what_if(const RulesProblem& problem, const RulesResult& best, const WhatIf& what_if,
                 const Labels& labels, Document& document) {
  const RulesResult& other = what_if.result;
  std::string text = formatted("{} is {}. {} it ", in_quotes(labels.name(what_if.row)),
                               what_if.is_chosen ? "taken" : "left out",
                               what_if.is_chosen ? "Dropping" : "Taking");
  if (other.objective) {
    const Amount objective = *other.objective;
    text += formatted("costs {}: the best value is then {}.",
                      to_fixed({best.objective.value_or(0) - objective, labels.value_places}),
                      to_fixed({objective, labels.value_places}));
  } else {
    text += other.status == Status::kInfeasible ? "leaves no plan." : "was not solved.";
  }
  if (other.stopped_by != StopReason::kNone) {
    text += formatted(" This is not proven: {} stopped it.", stopper_name(other.stopped_by));
  }
  document.emplace_back(Paragraph{text});
  add_conflict(problem, other.conflict, labels, document);
  if (!other.objective) return;
  TextTable table{{{"#"}, {"name", Align::kLeft}, {"copies now"}, {"then"}}};
  for (const auto& [index, before, after] : changes_between(best.plan, other.plan)) {
    table.rows.push_back(row_of(index + 1, labels.name(index), before, after));
  }
  document.emplace_back(std::move(table));
}

}  // namespace

std::string wording_of(const Rule& rule, const RulesProblem& problem, const Labels& labels) {
  const std::size_t index = rule.index;
  const auto row = [&](std::size_t which) { return in_quotes(labels.name(which)); };
  const auto rows_of_group = [&](const char* side, Amount count) {
    return formatted("{} {} row{} of the group {}", side, count, count == 1 ? "" : "s",
                     in_quotes(labels.groups[index]));
  };
  switch (rule.kind) {
    case Rule::Kind::kBudget:
      return formatted("--budget {}={}", labels.budgets[index].column,
                       to_fixed(labels.budgets[index].amount));
    case Rule::Kind::kMinCopies:
      return formatted("{} has min {}", row(index), problem.items[index].copies.min);
    case Rule::Kind::kMaxCopies:
      return formatted("{} has max {}", row(index), problem.items[index].copies.max);
    case Rule::Kind::kGroupMin: return rows_of_group("at least", problem.groups[index].min);
    case Rule::Kind::kGroupMax: return rows_of_group("at most", problem.groups[index].max);
    case Rule::Kind::kNeeds: return formatted("{} needs {}", row(index), row(rule.needed));
    case Rule::Kind::kMinCount: return formatted("--count: at least {} in all", problem.count.min);
    case Rule::Kind::kMaxCount: return formatted("--count: at most {} in all", problem.count.max);
    case Rule::Kind::kTake: return "--take " + row(index);
    case Rule::Kind::kSkip: return "--skip " + row(index);
  }
  return {};
}

std::vector<Change> changes_between(const std::vector<Choice>& before,
                                    const std::vector<Choice>& after) {
  std::map<std::size_t, std::pair<Amount, Amount>> counts;
  for (const Choice& choice : before) counts[choice.index].first = choice.count;
  for (const Choice& choice : after) counts[choice.index].second = choice.count;
  std::vector<Change> changes;
  for (const auto& [index, both] : counts) {
    if (both.first != both.second) changes.push_back({index, both.first, both.second});
  }
  return changes;
}

Document describe(const RulesProblem& problem, const RulesAnswer& answer, const Labels& labels) {
  const RulesResult& result = answer.result;
  Document document =
      answer.lists_plans ? list_plans(result, labels) : describe(problem, result, labels);
  add_conflict(problem, result.conflict, labels, document);
  if (answer.what_if) add_what_if(problem, result, *answer.what_if, labels, document);
  return document;
}

Document describe(const Curve& curve, const Labels& labels) {
  TextTable table{{{"budget"}, {"value"}}};
  for (const auto& [budget, value] : curve.points) {
    table.rows.push_back({to_fixed({budget, labels.budgets.front().places}),
                          to_fixed({value, labels.value_places})});
  }
  std::string line = "optimal: each value is the best from its budget up to the next";
  if (curve.is_sampled) line = "optimal: the steps are too many to list, so these are samples";
  if (curve.points.empty()) line = "infeasible: no plan exists";
  if (curve.stopped_by != StopReason::kNone) {
    line = formatted("stopped by {}: smaller budgets are missing", stopper_name(curve.stopped_by));
  }
  return with_closing_line(std::move(table), {line});
}

std::string draw(const Curve& curve, const Labels& labels) {
  const BudgetLabel& label = labels.budgets.front();
  Series values{"value", svg::kBlue, {}, !curve.is_sampled};
  for (const auto& [budget, value] : curve.points) {
    values.points.push_back({budget, value,
                             formatted("budget {}: value {}", to_shortest({budget, label.places}),
                                       to_shortest({value, labels.value_places}))});
  }
  if (!curve.points.empty())
    values.points.push_back({scaled_budget(label), curve.points.back().value});
  return draw_chart("The best value at each budget", {"budget for " + label.column, label.places},
                    {"value", labels.value_places}, {values});
}

}  // namespace ration
