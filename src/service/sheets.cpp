// pack and sequence.
#include <algorithm>
#include <map>

#include "service/input.hpp"
#include "service/service.hpp"
#include "sheet/item_table.hpp"
#include "sheet/row_finder.hpp"
#include "sheet/rule_options.hpp"
#include "table/amount.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// Whether it asks for more than the best plan, which takes the solver of rules.
bool asks_for_more(const Request& request) {
  return request.has("top") || request.has("why") || request.has("curve");
}

Sheet read_table(const TableReader& read, Request& request) {
  const bool is_for_pack = request.model() == "pack";
  if (!read) refuse_option("items", {"it is missing"});
  Sheet sheet = read_item_table(
      read,
      {request.parts("budget"), reading_options(request, kItemRoles), request.options(),
       is_for_pack, asks_for_more(request), request.has("output") || request.command == "check"},
      request.notes);
  const bool is_limited = request.has("budget") || request.has("count");
  if (is_limited && !(request.has("curve") && sheet.labels.budgets.empty())) return sheet;
  throw Refusal({},
                {"a table has no budget of its own; give one with ", Mention{"budget", "AMOUNT"}});
}

/// A benchmark file has budgets of its own.
void replace_budget(std::vector<Sheet>& sheets, Request& request) {
  request.forbid({"columns", "name"}, {"a table; this file has no headers"});
  if (sheets.front().rules) {
    if (request.model() != "pack") throw InputError("a file of several budgets goes with pack");
    request.forbid({"budget"}, {"a file of one budget; this one states its own"});
  }
  if (request.parts("budget").size() > 1) refuse_option("budget", {"this file has one cost"});
  for (const Value& budget : request.parts("budget")) {
    if (!budget.key.empty())
      refuse_option("budget", {"this file has no columns; give the amount alone"});
    const Decimal amount = amount_in("budget", budget.cell(), std::nullopt, {}, request.notes);
    for (Sheet& sheet : sheets) set_budget(sheet, amount);
  }
}

void keep_instance(std::vector<Sheet>& sheets, const std::string& wanted) {
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    if (sheets[index].labels.instance != wanted && std::to_string(index + 1) != wanted) continue;
    std::swap(sheets.front(), sheets[index]);
    return sheets.resize(1);
  }
  refuse_option("instance", {"there is no instance ", Quote{wanted},
                             formatted("; give a name, or a number from 1 to {}", sheets.size())});
}

WhatIf what_if(RulesProblem problem, std::size_t row, const RulesResult& best, Limits limits) {
  std::map<std::size_t, std::pair<Amount, Amount>> counts;
  for (const Choice& choice : best.plan) counts[choice.index].first = choice.count;
  const bool is_chosen = counts.contains(row);
  (is_chosen ? problem.skip : problem.take).push_back(row);
  if (limits.seconds) limits.seconds = std::max(0.0, *limits.seconds - best.seconds);
  WhatIf other{row, is_chosen, solve(problem, limits)};
  if (!other.result.objective) return other;
  other.loss = best.objective.value() - *other.result.objective;
  for (const Choice& choice : other.result.plan) counts[choice.index].second = choice.count;
  for (const auto& [index, both] : counts) {
    if (both.first != both.second) other.changes.push_back({index, both.first, both.second});
  }
  return other;
}

Answer solve_sheet(const Sheet& sheet, Request& request, const Limits& limits) try {
  if (request.command == "sequence")
    return SequenceAnswer{sheet, solve(as_jobs(sheet.problem), limits)};
  if (!sheet.rules) return PackAnswer{sheet, {solve(sheet.problem, limits)}};
  const RulesProblem& problem = *sheet.rules;
  const Labels& labels = sheet.labels;
  if (request.has("curve")) {
    const Curve steps = curve(problem, limits);
    const BudgetLabel& budget = labels.budgets.front();
    const Frontier::Measure limit{"budget", budget.places};
    const Frontier::Measure worth{"value", labels.value_places};
    Frontier frontier{"curve", limit,           worth, labels.rounded, labels.understanding,
                      &budget, steps.is_sampled};
    return frontier.filled_from(steps);
  }
  std::optional<std::size_t> asked;
  if (const Value* name = request.find("why")) {
    asked = at_option("why", [&] { return RowFinder(labels, sheet.rows()).find(name->cell()); });
  }
  const auto top = request.read("top", whole_number_in);
  PackAnswer answer{sheet, top ? best_plans(problem, *top, limits) : solve(problem, limits)};
  answer.lists_plans = top.has_value();
  if (asked && answer.result.status == Status::kOptimal) {
    answer.what_if = what_if(problem, *asked, answer.result, limits);
  } else if (asked) {
    answer.leaves_why_open = true;
    request.notes.push_back({Mention{"why"}, " was not answered, as ",
                             answer.result.status == Status::kInfeasible
                                 ? "there is no plan"
                                 : "the solve was stopped before the best plan was proven"});
  }
  return answer;
} catch (const InputError& error) {
  // The solvers speak of `items[3]`, which means something only to Python's users.
  const std::string& source = error.position().source;
  const bool is_row = source.starts_with("items[") || source.starts_with("jobs[");
  if (!is_row || request.interface == kPython) throw;
  const std::size_t index = std::stoul(source.substr(source.find('[') + 1));
  const Quote name{sheet.labels.name(index)};
  throw Refusal({sheet.source}, {formatted("item {}, ", index + 1), name, ": " + error.cause()});
}

}  // namespace

Task accept_sheets(Request& request) {
  for (const char* other : {".xlsx", ".xls", ".ods", ".json"}) {
    if (!request.has("output") || !folded(request.text("output")).ends_with(other)) continue;
    refuse_option("output", {"it writes CSV; end the name in .csv"});
  }
  std::vector<Sheet> sheets = read_sheets(request, request.command == "sequence");
  if (request.has("curve")) {
    request.forbid({"top", "why", "output"}, {"a plan, not with ", Mention{"curve"}});
  } else if (request.has("svg")) {
    refuse_option("svg", {"it goes with ", Mention{"curve"}});
  }
  Task task;
  for (const Sheet& sheet : sheets) task.places.push_back(sheet.labels.value_places);
  task.solve = [&request, own = std::move(sheets)](std::size_t part, const Limits& limits) {
    return solve_sheet(own[part], request, limits);
  };
  return task;
}

std::vector<Sheet> read_sheets(Request& request, bool needs_one) {
  Content content = read_content(request, kForItems);
  if (request.model() == "sequence" && request.has("budget") &&
      request.parts("budget").size() != 1) {
    refuse_option("budget", {"sequence takes one budget"});
  }
  std::vector<Sheet> sheets;
  if (const auto* table = std::get_if<TableReader>(&content)) {
    sheets.push_back(read_table(*table, request));
  } else {
    replace_budget(sheets = std::get<std::vector<Sheet>>(std::move(content)), request);
  }
  if (request.has("instance")) keep_instance(sheets, request.text("instance"));
  if (sheets.size() > 1 && (needs_one || request.has("curve") || request.has("output"))) {
    throw Refusal({}, {formatted("the file holds {} instances; pick one with ", sheets.size()),
                       Mention{"instance"}});
  }
  for (Sheet& sheet : sheets) {
    add_rules(request.options(), sheet);
    if (asks_for_more(request)) sheet.with_rules();
  }
  return sheets;
}

}  // namespace ration
