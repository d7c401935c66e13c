#include <span>
#include <vector>

#include "check/claims.hpp"

namespace ration {
namespace {

std::optional<Fault> find_repeated_item(const std::vector<Choice>& plan, std::size_t items) {
  std::vector<bool> seen(items);
  for (std::size_t step = 0; step < plan.size(); ++step) {
    if (seen[plan[step].index]) return checker::fault_at(step, "this item is listed twice");
    seen[plan[step].index] = true;
  }
  return std::nullopt;
}

}  // namespace

[[gnu::hot]] std::optional<Fault> check(const PackProblem& problem, const PackResult& result) {
  using checker::fault_at;
  using checker::Total;
  if (result.status == Status::kInfeasible && problem.budget >= 0) {
    return Fault{"the status is infeasible, but taking nothing is a plan"};
  }
  if (!checker::claims_a_plan(result)) {
    return checker::check_without_plan(result, result.plan.empty());
  }
  Total value = 0;
  Total cost = 0;
  bool rising = true;
  std::size_t least_next = 0;
  const std::span<const Item> items = problem.items;
  const Total budget = problem.budget;
  for (const Choice& choice : result.plan) {
    const auto [index, count] = choice;
    const auto fault = [&](const char* cause) {
      return fault_at(&choice - result.plan.data(), cause);
    };
    if (index >= items.size()) return fault("there is no such item");
    const Item& item = items[index];
    if (count < 1) return fault("the count must be at least 1");
    if (count > item.copies) return fault("it takes more copies than there are");
    if (__builtin_add_overflow(cost, Total{item.cost} * count, &cost) || cost > budget) {
      return fault("the costs so far exceed the budget");
    }
    if (__builtin_add_overflow(value, Total{item.value} * count, &value)) {
      return fault("the values add up to more than any objective can be");
    }
    rising &= index >= least_next;
    least_next = index + 1;
  }
  if (!rising) {
    if (auto fault = find_repeated_item(result.plan, items.size())) return fault;
  }
  return checker::check_worth(result, value, checker::Sense::kGreatest);
}

}  // namespace ration
