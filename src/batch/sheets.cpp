// pack and sequence. Items are a table like any other, but the commonest lines skip that reader:
// it would take ten times as long as their solve.
#include <charconv>

#include "batch/request.hpp"
#include "render/result_json.hpp"
#include "render/rules_json.hpp"
#include "sheet/item_table.hpp"
#include "sheet/rule_options.hpp"

namespace ration::batch {
namespace {

bool read_whole(const Json& value, Amount& amount) {
  const char* end = value.text.data() + value.text.size();
  const auto [stop, error] = std::from_chars(value.text.data(), end, amount);
  return value.kind == Json::Kind::kNumber && error == std::errc{} && stop == end && amount >= 0;
}

/// Nothing unless the budget, and each item's value and cost, are whole, and there is no more.
std::optional<Sheet> plain_sheet(const Json& budget, const Json& items) {
  Sheet sheet;
  if (!read_whole(budget, sheet.problem.budget) || items.kind != Json::Kind::kArray) return {};
  sheet.problem.items.reserve(items.child_count);
  for (const Json& row : items.children()) {
    Item item{-1, -1};
    for (const Json& field : row.children()) {
      if (field.key == "name" && field.kind == Json::Kind::kString) {
        sheet.labels.names.resize(items.child_count);
        sheet.labels.names[sheet.problem.items.size()] = field.text;
      } else if ((field.key != "value" && field.key != "cost") ||
                 !read_whole(field, field.key == "value" ? item.value : item.cost)) {
        return {};
      }
    }
    if (std::min(item.value, item.cost) < 0) return {};
    sheet.problem.items.push_back(item);
  }
  return sheet;
}

/// K, or [MIN, MAX], as it would be typed.
std::string range_of(const Json& value, std::string_view field) {
  if (value.kind != Json::Kind::kArray || value.child_count != 2) return word_of(value, field);
  const auto end = [&](const Json& own) {
    return own.kind == Json::Kind::kNull ? "" : word_of(own, field);
  };
  return end(value.children()[0]) + ":" + end(value.children()[1]);
}

RuleOptions rules_in(const Request& request) {
  RuleOptions rules{request.words("take"), request.words("skip"), {}, {}};
  if (const Json* count = request.find("count")) rules.count = range_of(*count, "count");
  if (const Json* limits = request.find("group_limits")) {
    if (limits->kind != Json::Kind::kObject)
      throw InputError({"group_limits"}, "expected an object");
    for (const Json& group : limits->children()) {
      rules.group_limits.push_back(std::string(group.key) + "=" + range_of(group, "group_limits"));
    }
  }
  return rules;
}

Sheet sheet_in(const Request& request, bool is_for_pack, Notes& notes) {
  const char* rows = !is_for_pack && request.find("jobs") != nullptr ? "jobs" : "items";
  const Json& budget = request.required("budget");
  const RuleOptions rules = rules_in(request);
  std::optional<Sheet> sheet = plain_sheet(budget, request.required(rows));
  if (!sheet) {
    TableOptions options{{}, "", DecimalMark::kPoint, is_for_pack, !rules.empty()};
    if (budget.kind != Json::Kind::kObject || !is_for_pack) {
      options.budgets.push_back(to_fixed(request.number("budget").value()));
    }
    for (const Json& column : budget.children()) {
      options.budgets.push_back(std::string(column.key) + "=" + word_of(column, "budget"));
    }
    sheet = read_item_table(request.table(rows), options, notes);
  }
  add_rules(rules, *sheet);
  return std::move(*sheet);
}

}  // namespace

Reply answer_pack(const Request& request, const Limits& limits, Notes& notes) {
  request.allow_only({"budget", "items", "take", "skip", "count", "group_limits", "top"});
  Sheet sheet = sheet_in(request, true, notes);
  const std::optional<Amount> top = request.whole_number("top");
  if (!sheet.rules && !top) {
    const PackResult result = solve(sheet.problem, limits);
    return {to_json(result, sheet.labels), result.stopped_by != StopReason::kNone};
  }
  const RulesProblem& problem = sheet.with_rules();
  const RulesAnswer answer{
      top ? best_plans(problem, static_cast<std::size_t>(*top), limits) : solve(problem, limits),
      top.has_value()};
  return {to_json(problem, answer, sheet.labels), answer.result.stopped_by != StopReason::kNone};
}

Reply answer_sequence(const Request& request, const Limits& limits, Notes& notes) {
  request.allow_only({"budget", request.find("jobs") != nullptr ? "jobs" : "items"});
  const Sheet sheet = sheet_in(request, false, notes);
  const SequenceResult result = solve(as_jobs(sheet.problem), limits);
  return {to_json(result, sheet.labels), result.stopped_by != StopReason::kNone};
}

}  // namespace ration::batch
