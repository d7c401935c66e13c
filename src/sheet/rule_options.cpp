#include "sheet/rule_options.hpp"

#include <array>
#include <tuple>

#include "sheet/row_finder.hpp"
#include "sheet/rule_columns.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

/// K, [MIN, MAX] or MIN:MAX. An end of a range may be left empty.
Between read_between(const Value& given) {
  std::array ends{given.cell(), given.cell()};
  if (given.type == DataType::kList && given.parts.size() == 2) {
    ends = {given.parts[0].cell(), given.parts[1].cell()};
  } else if (const std::size_t colon = given.text.find(':'); colon != std::string::npos) {
    ends = {Cell::of_text(ends[0].text.substr(0, colon)),
            Cell::of_text(ends[0].text.substr(colon + 1))};
  }
  const Between limits{ends[0].empty() ? 0 : ends[0].count().value_or(-1),
                       ends[1].empty() ? kUnlimited : ends[1].count().value_or(-1)};
  const Message shown = given.text.empty() ? Message{"it"} : Message{given.cell().quote()};
  if (std::min(limits.min, limits.max) < 0 || limits.min == kUnlimited) {
    throw Refusal({}, shown + Message{" is neither a whole number nor a range of two"});
  }
  if (limits.min > limits.max) {
    throw Refusal({}, shown + Message{" has its minimum above its maximum"});
  }
  return limits;
}

void limit_groups(const Value& by_group, Labels& labels, RulesProblem& problem) {
  NameIndex groups;
  for (const std::string& name : labels.groups) groups.add(name);
  for (const std::string& name : labels.left_out.groups) {  // They are still groups, with no rows.
    if (groups.add(name) == labels.groups.size()) labels.groups.push_back(name);
  }
  problem.groups.resize(groups.size(), {0, 1});
  std::vector<bool> is_set(groups.size());
  for (const Value& range : by_group.parts) {
    if (range.key.empty()) throw Refusal({}, {range.cell().quote(), " is not GROUP=MIN:MAX"});
    const auto group = groups.find_as_typed(range.key);
    if (!group) {
      throw Refusal(
          {}, Message{"there is no group ", Quote{range.key}} + groups.suggestion_for(range.key));
    }
    if (is_set[*group]) throw Refusal({}, {Quote{range.key}, " is given twice"});
    is_set[*group] = true;
    problem.groups[*group] = read_between(range);
  }
}

/// A row that is left out is skipped already, and cannot be taken.
std::vector<std::size_t> rows_in(const Value& given, const RowFinder& finder, const Labels& labels,
                                 std::size_t rows) {
  const std::size_t all_rows = rows + labels.left_out.names.size();
  std::vector<std::size_t> found;
  if (!given.is_mask()) {
    found = finder.find_all(given);
  } else if (given.parts.size() != all_rows) {
    throw Refusal({}, {formatted("the mask has {} entries, where {} are expected",
                                 given.parts.size(), all_rows)});
  }
  for (std::size_t index = 0, end = given.is_mask() ? all_rows : 0; index < end; ++index) {
    if (given.parts[index].text == "true")
      found.push_back(labels.row_at(index).value_or(RowFinder::kLeftOut));
  }
  if (std::erase(found, RowFinder::kLeftOut) == 0 || given.key != "take") return found;
  for (const Value& name : given.is_mask() ? std::span<const Value>{} : given.parts)
    std::ignore = finder.find(name.cell());
  throw Refusal({}, {"one of these rows is left out by ", Mention{"where"}});
}

constexpr std::array<std::string_view, 7> kRuleOptions{
    "take", "skip", "count", "group_limits", "needs", "needs_any", "excludes"};

void add_rule(const Value& option, const RowFinder& rows, Sheet& sheet) {
  RulesProblem& problem = sheet.with_rules();
  if (option.key == "take" || option.key == "skip") {
    for (const std::size_t row : rows_in(option, rows, sheet.labels, sheet.rows()))
      (option.key == "take" ? problem.take : problem.skip).push_back(row);
  } else if (option.key == "count") {
    problem.count = read_between(option);
  } else if (option.key == "group_limits") {
    limit_groups(option, sheet.labels, problem);
  } else {
    const Rule::Kind tie = option.key == "needs"       ? Rule::Kind::kNeeds
                           : option.key == "needs_any" ? Rule::Kind::kNeedsAny
                                                       : Rule::Kind::kExcludes;
    for (const Value& names : option.parts) {
      const std::size_t row = rows.find_or_left_out({DataType::kText, names.key});
      if (row != RowFinder::kLeftOut) set_tie(tie, row, rows.find_all(names), sheet);
    }
  }
}

}  // namespace

bool states_a_rule(const Value& option) {
  const bool is_empty = option.type >= DataType::kList && option.parts.empty();
  if (is_empty && option.key != "count") return false;
  return std::find(kRuleOptions.begin(), kRuleOptions.end(), option.key) != kRuleOptions.end();
}

bool may_force_rows(std::span<const Value> options) {
  return std::any_of(options.begin(), options.end(),
                     [](const Value& own) { return states_a_rule(own) && own.key != "skip"; });
}

std::string_view first_name_in(std::span<const Value> options) {
  for (const Value& own : options) {
    if (own.key == "take" || own.key == "skip" || own.key == "why")
      return own.parts.empty() ? own.text : own.parts.front().text;
  }
  return {};
}

std::vector<std::size_t> skipped_rows(std::span<const Value> options, const Labels& labels,
                                      std::size_t rows) {
  for (const Value& own : options) {
    if (own.key == "skip")
      return at_option("skip", [&] { return rows_in(own, RowFinder(labels, rows), labels, rows); });
  }
  return {};
}

void add_rules(std::span<const Value> options, Sheet& sheet) {
  if (std::none_of(options.begin(), options.end(), states_a_rule)) return;
  const RowFinder rows(sheet.labels, sheet.rows());
  for (const Value& option : options) {
    const auto* name = std::find(kRuleOptions.begin(), kRuleOptions.end(), option.key);
    if (name != kRuleOptions.end()) at_option(*name, [&] { add_rule(option, rows, sheet); });
  }
}

}  // namespace ration
