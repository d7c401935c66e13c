#include <algorithm>
#include <utility>

#include "render/answer.hpp"
#include "render/wording.hpp"
#include "service/rule_uses.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::string value_line(const Summary& summary, const std::vector<Amount>& spent,
                       const Labels& labels) {
  std::vector<std::string> uses;
  for (const BudgetLabel& budget : labels.budgets) {
    const std::string used = to_fixed({spent[uses.size()], budget.places});
    uses.push_back(spent.size() == 1
                       ? formatted("{} of the budget {}", used, to_fixed(budget.amount))
                       : formatted("{} {} of {}", budget.column, used, to_fixed(budget.amount)));
  }
  std::string details = uses.empty() ? "with no budget" : "using " + joined(uses, ", ");
  if (!labels.rules.empty()) details = "keeping every rule";
  return closing_line(summary, labels.goal, labels.value_places, details);
}

/// A column of the plan's table, which is summed.
struct ShownAmount {
  std::string title;
  int places;
  std::function<Amount(std::size_t row)> of_one_copy;
};

std::vector<ShownAmount> amounts_shown(const Sheet& sheet) {
  const Labels& labels = sheet.labels;
  std::vector<ShownAmount> shown;
  if (!sheet.rules || !sheet.rules->goal.measure)
    shown.push_back(
        {labels.goal, labels.value_places, [&](std::size_t row) { return sheet.value(row); }});
  const auto add_new = [&](const ShownAmount& column) {
    const auto is_same = [&](const ShownAmount& own) { return own.title == column.title; };
    if (labels.rules.empty() || std::none_of(shown.begin(), shown.end(), is_same))
      shown.push_back(column);
  };
  for (std::size_t at = 0; at < labels.budgets.size(); ++at) {
    const bool is_the_cost =
        labels.budgets.size() == 1 && labels.rules.empty() && labels.goal == "value";
    add_new({is_the_cost ? "cost" : labels.budgets[at].column, labels.budgets[at].places,
             [&, at](std::size_t row) { return sheet.cost(row, at); }});
  }
  for (std::size_t at = 0; sheet.rules && at < labels.attributes.size(); ++at) {
    const std::vector<Amount>& cells = sheet.rules->attributes[at].cells;
    if (labels.attributes[at].is_shown)
      add_new({labels.attributes[at].column, labels.attributes[at].places,
               [&](std::size_t row) { return cells[row]; }});
  }
  return shown;
}

/// Slot by slot. Empty without slots.
std::vector<Placement> by_slot(std::vector<Placement> steps) {
  std::stable_sort(steps.begin(), steps.end(), [](const Placement& one, const Placement& other) {
    return one.slot < other.slot;
  });
  return steps;
}

/// It may pass 64 bits only where a rule sums a part of the column.
std::string total_of(const ShownAmount& column, std::span<const Choice> plan) {
  Amount total = 0;
  for (const auto& [index, count] : plan) {
    Amount own = 0;
    if (__builtin_mul_overflow(column.of_one_copy(index), count, &own) ||
        __builtin_add_overflow(total, own, &total))
      return "";
  }
  return to_fixed({total, column.places});
}

TextTable table_of_choices(const PackAnswer& answer) {
  const RulesResult& result = answer.result;
  const Labels& labels = answer.sheet.labels;
  const bool has_counts =
      labels.goal != "count" && std::any_of(result.plan.begin(), result.plan.end(),
                                            [](const Choice& choice) { return choice.count > 1; });
  TextTable table{{{"#"}, {"name", Align::kLeft}}};
  table.footer = {"", "total"};
  std::vector<ShownAmount> amounts;
  std::vector<std::size_t> classes;
  const auto is_the_name = [&](const std::string& column) {
    const auto& roles = labels.understanding.columns;
    return !roles.empty() && roles.front() == std::pair<std::string, std::string>("name", column);
  };
  if (!labels.slots.empty()) table.columns.push_back({"slot", Align::kLeft});
  for (std::size_t at = 0; at < labels.attributes.size(); ++at) {
    const AttributeLabel& own = labels.attributes[at];
    const Attribute& attribute = answer.sheet.rules.value().attributes[at];
    if (own.values.empty() || attribute.is_of_slots || is_the_name(own.column)) continue;
    classes.push_back(at);
    table.columns.push_back({own.column, Align::kLeft});
  }
  table.footer.resize(table.columns.size());
  for (const ShownAmount& column : amounts_shown(answer.sheet)) {
    const std::string total = total_of(column, result.plan);
    if (total.empty()) continue;
    table.columns.push_back({column.title});
    table.footer.push_back(total);
    amounts.push_back(column);
  }
  if (has_counts) table.columns.push_back({"count"});
  table.lazy_rows = labels.slots.empty() ? result.plan.size() : result.placements.size();
  table.make_row = [&, has_counts, amounts, classes, placed = by_slot(result.placements)](
                       std::size_t step, std::vector<std::string>& row) {
    const auto [index, count] =
        placed.empty() ? result.plan[step] : Choice{placed[step].index, placed[step].count};
    row.push_back(std::to_string(labels.index_of(index) + 1));
    row.push_back(labels.name(index));
    if (!placed.empty()) row.push_back(labels.slots[placed[step].slot]);
    for (const std::size_t at : classes) {
      const Amount cell = answer.sheet.rules->attributes[at].cells[index];
      row.push_back(
          cell == kNoValue ? "" : labels.attributes[at].values[static_cast<std::size_t>(cell)]);
    }
    for (const ShownAmount& column : amounts)
      row.push_back(to_fixed({column.of_one_copy(index) * count, column.places}));
    if (has_counts) row.push_back(std::to_string(count));
  };
  return table;
}

void append_step(std::string& names, std::size_t index, Amount count, const Labels& labels) {
  names.append(names.empty() || names.ends_with(": ") ? "" : ", ");
  names.append(count > 1 ? formatted("{} × ", count) : "") += labels.name(index);
}

std::string names_in_slots(const std::vector<Placement>& steps, const Labels& labels) {
  std::string names;
  std::optional<std::size_t> last;
  for (const auto& [index, count, slot] : by_slot(steps)) {
    if (std::exchange(last, slot) != slot)
      names.append(names.empty() ? "" : "; ").append(labels.slots[slot]) += ": ";
    append_step(names, index, count, labels);
  }
  return names;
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
    text += formatted("costs {}: the best {} is then {}.",
                      to_fixed({*what_if.loss, labels.value_places}), labels.goal,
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
    table.rows.push_back(row_of(labels.index_of(index) + 1, labels.name(index), before, after));
  }
  document.emplace_back(std::move(table));
}

}  // namespace

TextTable table_of_plans(const PackAnswer& answer) {
  const RulesResult& result = answer.result;
  const Labels& labels = answer.sheet.labels;
  TextTable table{{{"rank"}, {labels.goal}, {"rows", Align::kLeft}}};
  table.lazy_rows = result.plans.size();
  table.make_row = [&](std::size_t rank, std::vector<std::string>& row) {
    const Selection& selection = result.plans[rank];
    std::string names;
    if (labels.slots.empty()) {
      for (const auto& [index, count] : selection.plan) append_step(names, index, count, labels);
    } else {
      names = names_in_slots(result.listed_placements[rank], labels);
    }
    row = row_of(rank + 1, to_fixed({selection.objective, labels.value_places}),
                 names.empty() ? "(none)" : names);
  };
  return table;
}

std::string verdict_on(const PackAnswer& answer) {
  return value_line(answer.result, spent_by(answer), answer.sheet.labels);
}

Document report_on(const PackAnswer& answer) {
  const RulesResult& result = answer.result;
  const Labels& labels = answer.sheet.labels;
  const std::string listed = formatted("the best of {} listed", result.plans.size());
  Document document =
      answer.lists_plans
          ? with_closing_line(table_of_plans(answer),
                              closing_line(result, labels.goal, labels.value_places, listed))
          : with_closing_line(table_of_choices(answer), verdict_on(answer));
  if (!answer.uses.empty() && (answer.sensitivity || !answer.lists_plans))
    document.emplace(document.end() - 1, table_of_uses(answer, false));
  if (answer.sensitivity) document.emplace_back(Paragraph{verdict_on_ties(answer)});
  add_conflict(result.conflict, answer.sheet, document);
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
