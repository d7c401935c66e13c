#include <algorithm>

#include "render/answer.hpp"
#include "render/wording.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::vector<Amount> spent_by(const PackAnswer& answer) {
  std::vector<Amount> spent(answer.sheet.labels.budgets.size());
  for (const auto& [index, count] : answer.result.plan) {
    for (std::size_t at = 0; at < spent.size(); ++at)
      spent[at] += answer.sheet.cost(index, at) * count;
  }
  return spent;
}

std::string value_line(const Summary& summary, const std::vector<Amount>& spent,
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

Document list_choices(const PackAnswer& answer) {
  const Sheet& sheet = answer.sheet;
  const RulesResult& result = answer.result;
  const Labels& labels = sheet.labels;
  const std::vector<BudgetLabel>& budgets = labels.budgets;
  const std::vector<Amount> spent = spent_by(answer);
  const bool has_counts = std::any_of(result.plan.begin(), result.plan.end(),
                                      [](const Choice& choice) { return choice.count > 1; });
  TextTable table{{{"#"}, {"name", Align::kLeft}, {"value"}}};
  table.footer = {"", "total", to_fixed({result.objective.value_or(0), labels.value_places})};
  for (std::size_t at = 0; at < budgets.size(); ++at) {
    table.columns.push_back({budgets.size() == 1 ? "cost" : budgets[at].column});
    table.footer.push_back(to_fixed({spent[at], budgets[at].places}));
  }
  if (has_counts) table.columns.push_back({"count"});
  table.lazy_rows = result.plan.size();
  table.make_row = [&, has_counts](std::size_t step, std::vector<std::string>& row) {
    const auto [index, count] = result.plan[step];
    row.push_back(std::to_string(index + 1));
    row.push_back(labels.name(index));
    row.push_back(to_fixed({sheet.value(index) * count, labels.value_places}));
    for (std::size_t at = 0; at < budgets.size(); ++at) {
      row.push_back(to_fixed({sheet.cost(index, at) * count, budgets[at].places}));
    }
    if (has_counts) row.push_back(std::to_string(count));
  };
  return with_closing_line(std::move(table), value_line(result, spent, labels));
}

Document list_plans(const RulesResult& result, const Labels& labels) {
  TextTable table{{{"rank"}, {"value"}, {"rows", Align::kLeft}}};
  table.lazy_rows = result.plans.size();
  table.make_row = [&](std::size_t rank, std::vector<std::string>& row) {
    const Selection& selection = result.plans[rank];
    std::string names;
    for (const auto& [index, count] : selection.plan) {
      names.append(names.empty() ? "" : ", ").append(count > 1 ? formatted("{} × ", count) : "");
      names += labels.name(index);
    }
    row = row_of(rank + 1, to_fixed({selection.objective, labels.value_places}),
                 names.empty() ? "(none)" : names);
  };
  const std::string details = formatted("the best of {} listed", result.plans.size());
  return with_closing_line(std::move(table),
                           closing_line(result, "value", labels.value_places, details));
}

void add_conflict(const std::vector<Rule>& conflict, const Sheet& sheet, Document& document) {
  if (conflict.empty()) return;
  document.emplace_back(
      Paragraph{conflict.size() == 1
                    ? "These rows cannot keep this rule:"
                    : "These rules conflict. Without any one of them, the others can be kept:"});
  document.emplace_back(Bullets{wording_of(conflict, sheet)});
}

void add_what_if(const WhatIf& what_if, const Sheet& sheet, Document& document) {
  const RulesResult& other = what_if.result;
  const Labels& labels = sheet.labels;
  std::string text = formatted("{} is {}. {} it ", in_quotes(labels.name(what_if.row)),
                               what_if.is_chosen ? "taken" : "left out",
                               what_if.is_chosen ? "Dropping" : "Taking");
  if (what_if.loss) {
    text += formatted("costs {}: the best value is then {}.",
                      to_fixed({*what_if.loss, labels.value_places}),
                      to_fixed({other.objective.value(), labels.value_places}));
  } else {
    text += other.status == Status::kInfeasible ? "leaves no plan." : "was not solved.";
  }
  if (other.stopped_by != StopReason::kNone) {
    text += formatted(" This is not proven: {} stopped it.", stopper_name(other.stopped_by));
  }
  document.emplace_back(Paragraph{text});
  add_conflict(other.conflict, sheet, document);
  if (!what_if.loss) return;
  TextTable table{{{"#"}, {"name", Align::kLeft}, {"copies now"}, {"then"}}};
  for (const auto& [index, before, after] : what_if.changes) {
    table.rows.push_back(row_of(index + 1, labels.name(index), before, after));
  }
  document.emplace_back(std::move(table));
}

}  // namespace

std::string verdict_on(const PackAnswer& answer) {
  return value_line(answer.result, spent_by(answer), answer.sheet.labels);
}

Document report_on(const PackAnswer& answer) {
  Document document =
      answer.lists_plans ? list_plans(answer.result, answer.sheet.labels) : list_choices(answer);
  add_conflict(answer.result.conflict, answer.sheet, document);
  if (answer.what_if) add_what_if(*answer.what_if, answer.sheet, document);
  return document;
}

Document report_on(const SequenceAnswer& answer) {
  const Sheet& sheet = answer.sheet;
  const SequenceResult& result = answer.result;
  const Labels& labels = sheet.labels;
  const auto value = [&labels](Amount amount) { return to_fixed({amount, labels.value_places}); };
  const auto cost = [&labels](Amount amount) {
    return to_fixed({amount, labels.budgets.front().places});
  };
  TextTable table{
      {{"#"}, {"name", Align::kLeft}, {"value"}, {"cost"}, {"start"}, {"finish"}, {"used"}}};
  table.lazy_rows = result.plan.size();
  table.make_row = [&, value, cost](std::size_t step, std::vector<std::string>& row) {
    const auto [index, start, finish, used] = result.plan[step];
    row = {std::to_string(index + 1),
           labels.name(index),
           value(sheet.value(index)),
           cost(sheet.cost(index, 0)),
           cost(start),
           cost(finish),
           cost(used)};
  };
  const ScheduledJob last = result.plan.empty() ? ScheduledJob{} : result.plan.back();
  table.footer = {"", "total",        value(result.objective.value_or(0)), cost(last.finish), "",
                  "", cost(last.used)};
  return with_closing_line(std::move(table), value_line(result, {last.used}, labels));
}

}  // namespace ration
