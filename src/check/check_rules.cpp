#include <algorithm>
#include <stdexcept>

#include "check/requirements.hpp"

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
    if (problem.takes_all && copies[index] != item.copies.max) {
      return fault_of("item", index, "does not have all its copies");
    }
    if (!is_chosen(index)) continue;
    for (const std::size_t needed : item.needs) {
      if (!is_chosen(needed))
        return fault_of("item", index, "needs item " + std::to_string(needed + 1));
    }
    if (!item.needs_any.empty() &&
        std::none_of(item.needs_any.begin(), item.needs_any.end(), is_chosen)) {
      return fault_of("item", index, "has none of the items of which it needs one");
    }
    for (const std::size_t other : item.excludes) {
      if (is_chosen(other))
        return fault_of("item", index, "excludes item " + std::to_string(other + 1));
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

std::optional<Fault> check_slots(const RulesProblem& problem, std::vector<Amount> unplaced,
                                 std::span<const Placement> placements) {
  for (std::size_t step = 0; step < placements.size(); ++step) {
    const auto [index, count, slot] = placements[step];
    if (index >= unplaced.size() || count < 1 || count > unplaced[index]) {
      return checker::fault_at(step, "these are not copies that the plan has");
    }
    const std::vector<bool>& eligible = problem.items[index].eligible;
    if (slot >= problem.slots || !(eligible.empty() || eligible.at(slot))) {
      return checker::fault_at(step, "the item cannot go into this slot");
    }
    unplaced[index] -= count;
  }
  for (std::size_t index = 0; problem.slots > 0 && index < unplaced.size(); ++index) {
    if (unplaced[index] > 0) return fault_of("item", index, "has a copy without a slot");
  }
  return std::nullopt;
}

/// Sets `worth` if the goal has a measure of its own.
std::optional<Fault> check_requirements(const RulesProblem& problem,
                                        std::span<const Placement> steps, Total& worth) try {
  for (std::size_t index = 0; index < problem.requirements.size(); ++index) {
    for (const auto& own : checker::standings(problem, problem.requirements[index], steps)) {
      if (!own.holds()) return fault_of("requirement", index, "is not kept");
    }
  }
  if (problem.goal.measure) worth = checker::measured(problem, *problem.goal.measure, steps);
  return std::nullopt;
} catch (const std::overflow_error& error) {
  return Fault{error.what()};
}

/// Its plans are each valid.
std::optional<Fault> check_variety(const RulesProblem& problem, std::span<const Selection> plans) {
  if (problem.differ == 0 && !problem.exposure) return std::nullopt;
  std::vector<std::vector<std::size_t>> ranks_with(problem.items.size());
  for (std::size_t rank = 0; rank < plans.size(); ++rank) {
    std::vector<std::size_t> shared(rank);
    for (const Choice& choice : plans[rank].plan) {
      std::vector<std::size_t>& ranks = ranks_with[choice.index];
      if (ranks.size() == problem.exposure)
        return fault_of("item", choice.index, "is in too many plans");
      for (const std::size_t earlier : ranks) ++shared[earlier];
      ranks.push_back(rank);
    }
    for (const std::size_t count : shared) {
      if (plans[rank].plan.size() - count < problem.differ)
        return fault_of("plan", rank, "of the list is too like an earlier one");
    }
  }
  return std::nullopt;
}

std::optional<Fault> check_selection(const RulesProblem& problem, const std::vector<Choice>& plan,
                                     std::span<const Placement> placements, const Summary& claims) {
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
  if (auto fault = check_slots(problem, std::move(copies), placements)) return fault;
  if (!problem.requirements.empty() || problem.goal.measure) {
    const std::vector<Placement> in_one = checker::steps_of(plan);
    if (auto fault = check_requirements(problem, problem.slots > 0 ? placements : in_one, value))
      return fault;
  }
  return checker::check_worth(
      claims, value, problem.goal.minimizes ? checker::Sense::kLeast : checker::Sense::kGreatest);
}

}  // namespace

std::optional<Fault> check(const RulesProblem& problem, const RulesResult& result) {
  if (!checker::claims_a_plan(result)) {
    const bool empty_is_a_plan = !check_selection(problem, {}, {}, {Status::kFeasible, 0});
    if (result.status == Status::kInfeasible && empty_is_a_plan) {
      return Fault{"the status is infeasible, but taking nothing is a plan"};
    }
    return checker::check_without_plan(result, result.plan.empty() && result.plans.empty());
  }
  std::optional<Amount> before = result.objective;
  for (std::size_t rank = 0; rank < result.plans.size(); ++rank) {
    const Selection& selection = result.plans[rank];
    const Summary claims{Status::kFeasible, selection.objective, before};
    std::span<const Placement> placements;
    if (rank < result.listed_placements.size()) placements = result.listed_placements[rank];
    if (const auto fault = check_selection(problem, selection.plan, placements, claims)) {
      return fault_of("in plan", rank, "of the list, " + fault->cause);
    }
    before = selection.objective;
  }
  if (auto fault = check_variety(problem, result.plans)) return fault;
  return check_selection(problem, result.plan, result.placements, result);
}

}  // namespace ration
