
#include "check/claims.hpp"

namespace ration {
namespace {

using checker::Total;

bool is_between(Total amount, const Between& limits) {
  return amount >= limits.min && (amount <= limits.max || limits.max == kUnlimited);
}

Fault fault_of(const char* what, std::size_t index, const std::string& cause) {
  return {std::string(what) + " " + std::to_string(index + 1) + " " + cause};
}

std::optional<Fault> check_items(const RulesProblem& problem, const std::vector<Amount>& copies) {
  const auto is_chosen = [&](std::size_t index) { return copies.at(index) > 0; };
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    if (!is_between(copies[index], item.copies)) {
      return fault_of("item", index, "has too few or too many copies");
    }
    for (const std::size_t needed : item.needs) {
      if (is_chosen(index) && !is_chosen(needed)) {
        return fault_of("item", index, "needs item " + std::to_string(needed + 1));
      }
    }
  }
  for (const std::size_t index : problem.take) {
    if (!is_chosen(index)) return fault_of("item", index, "must be taken");
  }
  for (const std::size_t index : problem.skip) {
    if (is_chosen(index)) return fault_of("item", index, "must be skipped");
  }
  return std::nullopt;
}

std::optional<Fault> check_totals(const RulesProblem& problem, const std::vector<Choice>& plan) {
  std::vector<Total> spent(problem.budgets.size());
  std::vector<Amount> members(problem.groups.size());
  Total count = 0;
  for (const Choice& choice : plan) {
    const RuledItem& item = problem.items[choice.index];
    for (std::size_t budget = 0; budget < spent.size(); ++budget) {
      spent[budget] += Total{item.costs.at(budget)} * choice.count;
      if (spent[budget] > problem.budgets[budget]) return fault_of("budget", budget, "is exceeded");
    }
    if (item.group) ++members.at(*item.group);
    count += choice.count;
  }
  for (std::size_t group = 0; group < members.size(); ++group) {
    if (!is_between(members[group], problem.groups[group])) {
      return fault_of("group", group, "has too few or too many items");
    }
  }
  if (!is_between(count, problem.count))
    return Fault{"there are too few or too many copies in all"};
  return std::nullopt;
}

std::optional<Fault> check_selection(const RulesProblem& problem, const std::vector<Choice>& plan,
                                     const Summary& claims) {
  using checker::fault_at;
  std::vector<Amount> copies(problem.items.size());
  Total value = 0;
  for (std::size_t step = 0; step < plan.size(); ++step) {
    const auto [index, count] = plan[step];
    if (index >= copies.size()) return fault_at(step, "there is no such item");
    if (count < 1) return fault_at(step, "the count must be at least 1");
    if (copies[index] > 0) return fault_at(step, "this item is listed twice");
    copies[index] = count;
    if (__builtin_add_overflow(value, Total{problem.items[index].value} * count, &value)) {
      return fault_at(step, "the values add up to more than any objective can be");
    }
  }
  if (auto fault = check_items(problem, copies)) return fault;
  if (auto fault = check_totals(problem, plan)) return fault;
  return checker::check_worth(claims, value, checker::Sense::kGreatest);
}

}  // namespace

std::optional<Fault> check(const RulesProblem& problem, const RulesResult& result) {
  if (!checker::claims_a_plan(result)) {
    const bool empty_is_a_plan = !check_selection(problem, {}, {Status::kFeasible, 0});
    if (result.status == Status::kInfeasible && empty_is_a_plan) {
      return Fault{"the status is infeasible, but taking nothing is a plan"};
    }
    return checker::check_without_plan(result, result.plan.empty() && result.plans.empty());
  }
  std::optional<Amount> before = result.objective;
  for (std::size_t rank = 0; rank < result.plans.size(); ++rank) {
    const Selection& selection = result.plans[rank];
    const Summary claims{Status::kFeasible, selection.objective, before};
    if (const auto fault = check_selection(problem, selection.plan, claims)) {
      return fault_of("in plan", rank, "of the list, " + fault->cause);
    }
    before = selection.objective;
  }
  return check_selection(problem, result.plan, result);
}

}  // namespace ration
