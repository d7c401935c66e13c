#include "sheet/rule_options.hpp"

#include "sheet/row_finder.hpp"
#include "sheet/rule_columns.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

Between read_between(const char* option, std::string_view typed) {
  const std::size_t colon = typed.find(':');
  const auto end = [&](std::string_view part, Amount if_open) {
    const bool is_open = trimmed(part).empty() && colon != std::string::npos;
    return is_open ? if_open : read_count(part, DecimalMark::kPoint).value_or(-1);
  };
  const Between limits{end(typed.substr(0, colon), 0), end(typed.substr(colon + 1), kUnlimited)};
  if (std::min(limits.min, limits.max) < 0 || limits.min == kUnlimited) {
    throw InputError({option}, in_quotes(typed) + " is neither a whole number nor MIN:MAX");
  }
  if (limits.min > limits.max) {
    throw InputError({option}, in_quotes(typed) + " has its minimum above its maximum");
  }
  return limits;
}

void limit_groups(const std::vector<std::string>& limits, RulesProblem& problem,
                  const Labels& labels) {
  constexpr const char* kOption = "--group-limit";
  NameIndex groups;
  for (const std::string& name : labels.groups) groups.add(name);
  std::vector<bool> is_set(groups.size());
  for (const std::string_view limit : limits) {
    const std::size_t equals = limit.rfind('=');
    if (equals == std::string::npos) {
      throw InputError({kOption}, in_quotes(limit) + " is not GROUP=MIN:MAX");
    }
    const std::string_view name = trimmed(limit.substr(0, equals));
    const auto group = groups.find_as_typed(name);
    if (!group) {
      throw InputError({kOption},
                       "there is no group " + in_quotes(name) + groups.suggestion_for(name));
    }
    if (is_set[*group]) throw InputError({kOption}, in_quotes(name) + " is given twice");
    is_set[*group] = true;
    problem.groups[*group] = read_between(kOption, limit.substr(equals + 1));
  }
}

}  // namespace

void add_rules(const RuleOptions& options, Sheet& sheet) {
  if (options.empty()) return;
  RulesProblem& problem = sheet.with_rules();
  const RowFinder finder(sheet.labels, problem.items.size());
  for (const std::string& name : options.take) {
    problem.take.push_back(finder.find(name, [] { return Position{"--take"}; }));
  }
  for (const std::string& name : options.skip) {
    problem.skip.push_back(finder.find(name, [] { return Position{"--skip"}; }));
  }
  limit_groups(options.group_limits, problem, sheet.labels);
  if (options.count) problem.count = read_between("--count", *options.count);
}

}  // namespace ration
