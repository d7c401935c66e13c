#include "sheet/rule_options.hpp"

#include <array>

#include "sheet/row_finder.hpp"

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

struct RuleReader {
  void take(const Value& names) { problem.take = rows.find_all(names); }
  void skip(const Value& names) { problem.skip = rows.find_all(names); }
  void count(const Value& range) { problem.count = read_between(range); }

  void needs(const Value& by_name) {
    for (const Value& names : by_name.parts) {
      problem.items[rows.find({DataType::kText, names.key})].needs = rows.find_all(names);
    }
  }

  void group_limits(const Value& by_group) {
    NameIndex groups;
    for (const std::string& name : labels.groups) groups.add(name);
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

  RulesProblem& problem;
  const Labels& labels;
  RowFinder rows{labels, problem.items.size()};
};

using ReadRule = void (RuleReader::*)(const Value&);
constexpr std::array<std::pair<std::string_view, ReadRule>, 5> kRuleOptions{{
    {"take", &RuleReader::take},
    {"skip", &RuleReader::skip},
    {"count", &RuleReader::count},
    {"needs", &RuleReader::needs},
    {"group_limits", &RuleReader::group_limits},
}};

}  // namespace

bool states_a_rule(const Value& option) {
  const bool is_empty =
      option.type >= DataType::kList && option.parts.empty() && option.key != "count";
  return !is_empty && std::any_of(kRuleOptions.begin(), kRuleOptions.end(),
                                  [&](const auto& rule) { return rule.first == option.key; });
}

void add_rules(std::span<const Value> options, Sheet& sheet) {
  if (std::none_of(options.begin(), options.end(), states_a_rule)) return;
  RuleReader reader{sheet.with_rules(), sheet.labels};
  for (const auto& [name, read] : kRuleOptions) {
    for (const Value& option : options) {
      if (option.key == name) at_option(name, [&, own = read] { (reader.*own)(option); });
    }
  }
}

}  // namespace ration
