#include "rules/rule_list.hpp"

#include <algorithm>
#include <set>

#include "rules/decisions.hpp"

namespace ration::rules {
namespace {

using Kind = Rule::Kind;

bool has_usual_max(const RuledItem& item, const RulesProblem& problem) {
  return item.copies.max == problem.usual_max && item.copies.min <= problem.usual_max;
}

/// All copies can be taken only of an item that has a maximum.
bool is_max_granted(const RuledItem& item, const RulesProblem& problem) {
  return problem.takes_all || (problem.usual_max == 1 && has_usual_max(item, problem));
}

void add_rules_of_items(const RulesProblem& problem, std::vector<Rule>& rules) {
  bool shares_max = false;
  bool has_eligible = false;
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    const RuledItem& item = problem.items[index];
    if (item.copies.min > 0) rules.push_back({Kind::kMinCopies, index});
    if (item.copies.max != kUnlimited && !is_max_granted(item, problem)) {
      shares_max |= has_usual_max(item, problem);
      if (!has_usual_max(item, problem)) rules.push_back({Kind::kMaxCopies, index});
    }
    for (const std::size_t needed : item.needs) rules.push_back({Kind::kNeeds, index, needed});
    if (!item.needs_any.empty()) rules.push_back({Kind::kNeedsAny, index});
    for (const std::size_t other : item.excludes) rules.push_back({Kind::kExcludes, index, other});
    has_eligible |= !item.eligible.empty();
  }
  if (shares_max) rules.push_back({Kind::kCopies});
  if (has_eligible) rules.push_back({Kind::kEligible});
}

/// For all kinds but a requirement.
void restore(const Rule& rule, const RulesProblem& from, RulesProblem& to) {
  const std::size_t index = rule.index;
  const auto for_items = [&](auto restore_one) {
    for (std::size_t item = 0; item < to.items.size(); ++item)
      restore_one(from.items[item], to.items[item]);
  };
  switch (rule.kind) {
    case Kind::kBudget:
      to.budgets.push_back(from.budgets[index]);
      for_items(
          [&](const RuledItem& own, RuledItem& loose) { loose.costs.push_back(own.costs[index]); });
      break;
    case Kind::kCopies:
      for_items([&](const RuledItem& own, RuledItem& loose) {
        if (has_usual_max(own, from)) loose.copies.max = own.copies.max;
      });
      break;
    case Kind::kEligible:
      for_items([](const RuledItem& own, RuledItem& loose) { loose.eligible = own.eligible; });
      break;
    case Kind::kMinCopies: to.items[index].copies.min = from.items[index].copies.min; break;
    case Kind::kMaxCopies: to.items[index].copies.max = from.items[index].copies.max; break;
    case Kind::kGroupMin: to.groups[index].min = from.groups[index].min; break;
    case Kind::kGroupMax: to.groups[index].max = from.groups[index].max; break;
    case Kind::kNeeds: to.items[index].needs.push_back(rule.needed); break;
    case Kind::kNeedsAny: to.items[index].needs_any = from.items[index].needs_any; break;
    case Kind::kExcludes: to.items[index].excludes.push_back(rule.needed); break;
    case Kind::kMinCount: to.count.min = from.count.min; break;
    case Kind::kMaxCount: to.count.max = from.count.max; break;
    case Kind::kTake: to.take.push_back(index); break;
    case Kind::kSkip: to.skip.push_back(index); break;
    case Kind::kTakeAll: to.takes_all = true; break;
    case Kind::kRequirement: break;
  }
}

Requirement for_values(Requirement rule, const std::set<Amount>& values,
                       const RulesProblem& problem) {
  if (!rule.per) return rule;
  const auto& [cells, is_of_slots] = problem.attributes[*rule.per];
  std::vector<bool>& mask = is_of_slots ? rule.where.slots : rule.where.items;
  mask.resize(cells.size(), true);
  for (std::size_t at = 0; at < cells.size(); ++at)
    mask[at] = mask[at] && values.contains(cells[at]);
  return rule;
}

}  // namespace

std::vector<Rule> rules_of(const RulesProblem& problem) {
  std::vector<Rule> rules;
  for (const std::size_t index : problem.take) rules.push_back({Kind::kTake, index});
  for (const std::size_t index : problem.skip) rules.push_back({Kind::kSkip, index});
  if (problem.takes_all) rules.push_back({Kind::kTakeAll});
  if (problem.count.min > 0) rules.push_back({Kind::kMinCount});
  if (problem.count.max != kUnlimited) rules.push_back({Kind::kMaxCount});
  for (std::size_t index = 0; index < problem.budgets.size(); ++index) {
    rules.push_back({Kind::kBudget, index});
  }
  const Decisions decisions(problem);
  for (std::size_t index = 0; index < problem.requirements.size(); ++index) {
    const Requirement& rule = problem.requirements[index];
    for (const auto& [value, scope] : decisions.scopes_of(rule))
      rules.push_back(
          {Kind::kRequirement, index, 0, rule.per ? std::optional(value) : std::nullopt});
  }
  for (std::size_t index = 0; index < problem.groups.size(); ++index) {
    if (problem.groups[index].min > 0) rules.push_back({Kind::kGroupMin, index});
    if (problem.groups[index].max != kUnlimited) rules.push_back({Kind::kGroupMax, index});
  }
  add_rules_of_items(problem, rules);
  return rules;
}

RulesProblem with_only(const RulesProblem& problem, std::span<const Rule> kept) {
  RulesProblem loose{.groups = std::vector<Between>(problem.groups.size()),
                     .attributes = problem.attributes,
                     .goal = problem.goal,
                     .slots = problem.slots};
  loose.items.reserve(problem.items.size());
  for (const RuledItem& item : problem.items) {
    const Amount max = is_max_granted(item, problem) ? item.copies.max : kUnlimited;
    loose.items.push_back({item.value, {}, {0, max}, item.group});
  }
  std::map<std::size_t, std::set<Amount>> kept_values;
  for (const Rule& rule : kept) {
    restore(rule, problem, loose);
    if (rule.kind == Kind::kRequirement) kept_values[rule.index].insert(rule.per_value.value_or(0));
  }
  for (const auto& [index, values] : kept_values)
    loose.requirements.push_back(for_values(problem.requirements[index], values, problem));
  return loose;
}

}  // namespace ration::rules
