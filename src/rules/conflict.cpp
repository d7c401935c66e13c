// QuickXplain (Junker, 2004) finds an irreducible infeasible set of rules. It halves the list of
// suspects again and again, so that a conflict of k among n rules takes about k log n solves.
#include "rules/conflict.hpp"

namespace ration::rules {
namespace {

using Kind = Rule::Kind;

bool is_max_granted(const RuledItem& item) { return item.copies.max == 1 && item.copies.min <= 1; }

/// Those that come first are the likelier to be named.
std::vector<Rule> rules_of(const RulesProblem& problem) {
  std::vector<Rule> rules;
  for (const std::size_t index : problem.take) rules.push_back({Kind::kTake, index});
  for (const std::size_t index : problem.skip) rules.push_back({Kind::kSkip, index});
  if (problem.count.min > 0) rules.push_back({Kind::kMinCount});
  if (problem.count.max != kUnlimited) rules.push_back({Kind::kMaxCount});
  for (std::size_t index = 0; index < problem.budgets.size(); ++index) {
    rules.push_back({Kind::kBudget, index});
  }
  for (std::size_t index = 0; index < problem.groups.size(); ++index) {
    if (problem.groups[index].min > 0) rules.push_back({Kind::kGroupMin, index});
    if (problem.groups[index].max != kUnlimited) rules.push_back({Kind::kGroupMax, index});
  }
  for (std::size_t index = 0; index < problem.items.size(); ++index) {
    const RuledItem& item = problem.items[index];
    if (item.copies.min > 0) rules.push_back({Kind::kMinCopies, index});
    if (item.copies.max != kUnlimited && !is_max_granted(item)) {
      rules.push_back({Kind::kMaxCopies, index});
    }
    for (const std::size_t needed : item.needs) rules.push_back({Kind::kNeeds, index, needed});
  }
  return rules;
}

void restore(const Rule& rule, const RulesProblem& from, RulesProblem& to) {
  const std::size_t index = rule.index;
  switch (rule.kind) {
    case Kind::kBudget:
      to.budgets.push_back(from.budgets[index]);
      for (std::size_t item = 0; item < to.items.size(); ++item) {
        to.items[item].costs.push_back(from.items[item].costs[index]);
      }
      break;
    case Kind::kMinCopies: to.items[index].copies.min = from.items[index].copies.min; break;
    case Kind::kMaxCopies: to.items[index].copies.max = from.items[index].copies.max; break;
    case Kind::kGroupMin: to.groups[index].min = from.groups[index].min; break;
    case Kind::kGroupMax: to.groups[index].max = from.groups[index].max; break;
    case Kind::kNeeds: to.items[index].needs.push_back(rule.needed); break;
    case Kind::kMinCount: to.count.min = from.count.min; break;
    case Kind::kMaxCount: to.count.max = from.count.max; break;
    case Kind::kTake: to.take.push_back(index); break;
    case Kind::kSkip: to.skip.push_back(index); break;
  }
}

/// The suspects that, with `assumed`, make a conflict. All of them together do.
std::vector<Rule> narrow_down(const RulesProblem& problem, const std::vector<Rule>& assumed,
                              bool has_grown, std::span<const Rule> suspects,
                              const Context& context) {
  if (has_grown && !has_a_plan(with_only(problem, assumed), context)) return {};
  if (suspects.size() <= 1) return {suspects.begin(), suspects.end()};
  const auto and_also = [](std::vector<Rule> rules, std::span<const Rule> more) {
    rules.insert(rules.end(), more.begin(), more.end());
    return rules;
  };
  const std::span<const Rule> early = suspects.first(suspects.size() / 2);
  const std::vector<Rule> late =
      narrow_down(problem, and_also(assumed, early), true, suspects.subspan(early.size()), context);
  return and_also(narrow_down(problem, and_also(assumed, late), !late.empty(), early, context),
                  late);
}

}  // namespace

RulesProblem with_only(const RulesProblem& problem, std::span<const Rule> kept) {
  RulesProblem loose{.groups = std::vector<Between>(problem.groups.size())};
  loose.items.reserve(problem.items.size());
  for (const RuledItem& item : problem.items) {
    loose.items.push_back({0, {}, {0, is_max_granted(item) ? 1 : kUnlimited}, item.group});
  }
  for (const Rule& rule : kept) restore(rule, problem, loose);
  return loose;
}

std::vector<Rule> find_conflict(const RulesProblem& problem, const Context& context) {
  return narrow_down(problem, {}, false, rules_of(problem), context);
}

}  // namespace ration::rules
