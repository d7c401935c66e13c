#include "rules/solve.hpp"

#include "check/verified.hpp"
#include "rules/conflict.hpp"
#include "rules/validate.hpp"

namespace ration {
namespace rules {
namespace {

Amount in_goal(Amount value, const RulesProblem& problem) {
  return problem.goal.minimizes ? -value : value;
}

void add_plan(mip::Solution solution, const RulesProblem& problem, RulesResult& result) {
  Selection& selection = result.plans.emplace_back(Selection{in_goal(solution.objective, problem)});
  if (problem.slots == 0) return selection.plan.swap(solution.entries);
  const Decisions decisions(problem);
  std::vector<Placement>& placements = result.listed_placements.emplace_back();
  for (const auto& [decision, count] : solution.entries) {
    const std::size_t item = decisions.item(decision);
    placements.push_back({item, count, decisions.slot(decision)});
    if (selection.plan.empty() || selection.plan.back().index != item)
      selection.plan.push_back({item, 0});
    selection.plan.back().count += count;
  }
}

/// The search for one plan has more methods and reductions. So a list that is stopped still begins
/// with the plan that it finds, and its proof bounds the others.
void seed_with_optimum(Formulation formulation, mip::SolutionPool& list, const Context& context) {
  mip::SolutionPool one(1, context.guard, formulation.problem().goal.minimizes);
  one.tighten(list.unseen_bound());
  const StopReason stop =
      run_until_stopped([&] { find_best(std::move(formulation), one, context); });
  list.tighten(one.bound());
  list.take_from(one);
  if (stop != StopReason::kNone) throw Stopped{stop};
}

/// Adds the best plans of `formulate()` to the list. None is worth more than `ceiling`.
template <class Formulate>
StopReason add_best(const RulesProblem& problem, Formulate formulate, std::size_t wanted,
                    Amount ceiling, RulesResult& result, const Context& context) {
  mip::SolutionPool pool(wanted, context.guard, problem.goal.minimizes);
  pool.tighten(ceiling);
  const StopReason stop = run_until_stopped([&] {
    if (wanted > 1) seed_with_optimum(formulate(), pool, context);
    if (!pool.is_proven()) find_best(formulate(), pool, context);
  });
  const bool is_proven = pool.is_proven();
  const bool has_bound = is_proven || pool.bound() < kMaxTotal;
  if (result.plans.empty() && has_bound) result.bound = in_goal(pool.bound(), problem);
  result.plans.reserve(wanted > 1 ? pool.best().size() : 0);
  for (mip::Solution& solution : pool.take_all()) add_plan(std::move(solution), problem, result);
  return is_proven ? StopReason::kNone : stop;
}

/// Solves once for each plan, with rows that keep it apart from those before it.
void list_in_turn(const RulesProblem& problem, std::size_t wanted, Amount ceiling,
                  RulesResult& result, const Context& context) {
  Formulation rest = context.formulate(problem);
  std::vector<std::size_t> uses(problem.items.size());
  while (result.plans.size() < wanted) {
    const std::size_t listed = result.plans.size();
    const StopReason stop = add_best(
        problem, [&] { return rest; }, 1, ceiling, result, context);
    if (stop != StopReason::kNone) throw Stopped{stop};
    if (result.plans.size() == listed) return;
    const auto& [objective, plan] = result.plans.back();
    ceiling = in_goal(objective, problem);
    problem.differ > 0 ? rest.differ_from(plan, problem.differ) : rest.exclude(plan);
    for (const Choice& choice : plan) {
      if (++uses[choice.index] == problem.exposure) rest.forbid(choice.index);
    }
  }
}

}  // namespace

void require_plan_count(std::size_t wanted) {
  if (wanted == 0 || wanted > kMostPlans) throw InputError({"top"}, "ask for 1 to 100,000 plans");
}

RulesResult list_best(const RulesProblem& problem, std::size_t wanted, const Context& context,
                      std::optional<Amount> optimum) {
  RulesResult result;
  const Amount ceiling = optimum ? in_goal(*optimum, problem) : kMaxTotal;
  StopReason stop{};
  if (wanted > 1 && (problem.slots > 0 || problem.differ > 0 || problem.exposure)) {
    stop = run_until_stopped([&] { list_in_turn(problem, wanted, ceiling, result, context); });
  } else {
    const auto formulate = [&] { return context.formulate(problem); };
    stop = add_best(problem, formulate, wanted, ceiling, result, context);
  }
  if (!result.plans.empty()) {
    result.objective = result.plans.front().objective;
    result.plan = result.plans.front().plan;
    if (problem.slots > 0) result.placements = result.listed_placements.front();
  }
  verify(problem, result, stop, context.guard);
  if (stop != StopReason::kNone && result.status == Status::kOptimal) {  // But the list is not.
    result.status = Status::kFeasible;
    result.stopped_by = stop;
  }
  return result;
}

RulesResult solve_tuned(const RulesProblem& problem, std::size_t wanted, const Limits& limits,
                        const Tuning& tuning) {
  LimitGuard guard(limits);
  validate(problem);
  require_plan_count(wanted);
  const Context context{limits, guard, tuning};
  RulesResult result = list_best(problem, wanted, context);
  if (result.status == Status::kInfeasible) {
    run_until_stopped([&] { result.conflict = find_conflict(problem, context); });
    result.seconds = guard.seconds();
  }
  return result;
}

}  // namespace rules

RulesResult solve(const RulesProblem& problem, const Limits& limits) {
  RulesResult result = rules::solve_tuned(problem, 1, limits, {});
  result.plans.clear();
  result.listed_placements.clear();
  return result;
}

RulesResult best_plans(const RulesProblem& problem, std::size_t count, const Limits& limits) {
  return rules::solve_tuned(problem, count, limits, {});
}

}  // namespace ration
