// The sheets of pack and sequence, from whatever the request names.
#include "core/exact.hpp"
#include "service/input.hpp"
#include "sheet/item_table.hpp"
#include "sheet/rule_options.hpp"
#include "table/amount.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// Whether it asks for more than the best plan, which takes the solver of rules.
bool asks_for_more(const Request& request) {
  return request.has("top") || request.has("why") || request.has("curve") ||
         request.has("sensitivity") || request.has("export");
}

Decision read_decision(Request& request) {
  if (!request.has("into")) request.forbid({"eligible"}, {Mention{"into"}});
  if (!request.has("rules_file")) return Decision::stated_in(request.options(), nullptr);
  if (request.text("rules_file") == "-" && request.text("file", "-") == "-")
    throw InputError("the table and the rules cannot both come from standard input");
  const Text rules = read_text(request, "rules_file");
  if (trimmed(rules.content).empty())
    request.notes.push_back({rules.name + " is empty, and so has no rule"});
  return Decision::stated_in(request.options(), &rules);
}

/// `budgets` may be the file's own.
Sheet read_table(const TableReader& read, std::span<const Value> budgets, ReadingOptions reading,
                 Decision decision, Request& request) {
  if (!read) refuse_option("items", {"it is missing"});
  const bool is_limited =
      !budgets.empty() || request.has("budget") || request.has("count") || decision.stands_alone();
  const bool is_python = request.interface == kPython;
  const bool keeps_table = request.has("output") || request.command == "check" ||
                           request.interface == kPage || (is_python && request.has("file"));
  Sheet sheet =
      read_item_table(read,
                      {budgets, std::move(reading), request.options(), request.model() == "pack",
                       asks_for_more(request), keeps_table, std::move(decision),
                       request.has("sensitivity"), is_python ? 0U : 1U},
                      request.notes);
  if (request.has("curve") && sheet.labels.budgets.empty() && !sheet.labels.rules.empty()) {
    refuse_option("curve",
                  {"it varies a budget; give one with ", Mention{"budget", "COLUMN=AMOUNT"},
                   ", or as a rule such as cost <= 100 on amounts from 0"});
  }
  if (is_limited && !(request.has("curve") && sheet.labels.budgets.empty())) return sheet;
  throw Refusal({},
                {"a table has no budget of its own; give one with ", Mention{"budget", "AMOUNT"}});
}

Sheet read_budgeted_table(const BudgetedTable& table, Decision decision, Request& request) {
  ReadingOptions reading = reading_options(request, kItemRoles);
  if (reading.header_for("value") == nullptr) reading.headers.emplace_back("value", table.value);
  std::vector<Value> budgets(request.parts("budget").begin(), request.parts("budget").end());
  const auto is_on_costs = [](const Value& own) {
    return own.key.empty() || folded(own.key) == "cost";
  };
  if (std::any_of(budgets.begin(), budgets.end(), is_on_costs)) {
    if (!table.budget.empty())
      request.notes.push_back({Mention{"budget"}, " replaces the file's " + table.budget});
  } else if (!table.budget.empty() && (budgets.empty() || request.model() == "pack")) {
    budgets.insert(budgets.begin(), {DataType::kText, table.budget});
  }
  return read_table(table.read, budgets, std::move(reading), std::move(decision), request);
}

/// Rules speak of a benchmark file's rows as of a table's.
Sheet read_as_table(const Sheet& sheet, const Decision& decision, Request& request) {
  std::vector<Value> budgets;
  for (const BudgetLabel& own : sheet.labels.budgets)
    budgets.push_back({DataType::kNumber, to_shortest(own.amount), own.column});
  const auto notes = static_cast<std::ptrdiff_t>(request.notes.size());
  Sheet ruled = read_table(reader_of(as_table(sheet)), budgets, {}, decision, request);
  request.notes.erase(request.notes.begin() + notes, request.notes.end());
  ruled.labels.understanding = {};
  ruled.labels.instance = sheet.labels.instance;
  return ruled;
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

}  // namespace

std::vector<Sheet> read_sheets(Request& request, bool needs_one) {
  Content content = read_content(request, kForItems);
  if (request.model() == "sequence" && request.has("budget") &&
      request.parts("budget").size() != 1) {
    refuse_option("budget", {"sequence takes one budget"});
  }
  const Decision decision = read_decision(request);
  std::vector<Sheet> sheets;
  if (const auto* table = std::get_if<TableReader>(&content)) {
    sheets.push_back(read_table(*table, request.parts("budget"),
                                reading_options(request, kItemRoles), decision, request));
  } else if (const auto* budgeted = std::get_if<BudgetedTable>(&content)) {
    sheets.push_back(read_budgeted_table(*budgeted, decision, request));
  } else {
    replace_budget(sheets = std::move(std::get<std::vector<Sheet>>(content)), request);
  }
  if (request.has("instance")) keep_instance(sheets, request.text("instance"));
  needs_one |= request.has("curve") || request.has("output") || request.has("export") ||
               request.interface == kPython || request.interface == kPage;
  if (sheets.size() > 1 && needs_one) {
    throw Refusal({}, {formatted("the file holds {} instances; pick one with ", sheets.size()),
                       Mention{"instance"}});
  }
  for (Sheet& sheet : sheets) {
    if (decision.is_stated() && std::holds_alternative<std::vector<Sheet>>(content))
      sheet = read_as_table(sheet, decision, request);
    if (request.interface == kPage && !sheet.table)
      sheet.table = std::make_shared<Table>(as_table(sheet));
    add_rules(request.options(), sheet);
    if (!asks_for_more(request) && !request.has("differ") && !request.has("exposure")) continue;
    RulesProblem& problem = sheet.with_rules();
    problem.differ = capped_size(request.read("differ", whole_number_in).value_or(0));
    const auto exposure = request.read("exposure", whole_number_in);
    problem.exposure = exposure ? std::optional(capped_size(*exposure)) : std::nullopt;
    if (problem.exposure == 0) refuse_option("exposure", {"it must be 1 or more"});
  }
  return sheets;
}

}  // namespace ration
