#include "rules/solve.hpp"

#include "check/verified.hpp"
#include "mip/copies.hpp"
#include "rules/conflict.hpp"

namespace ration {

void rules::require_plan_count(std::size_t wanted) {
  if (wanted == 0 || wanted > kMostPlans) throw InputError({"top"}, "ask for 1 to 100,000 plans");
}

RulesResult rules::solve_tuned(const RulesProblem& problem, std::size_t wanted,
                               const Limits& limits, const Tuning& tuning) {
  LimitGuard guard(limits);
  validate(problem);
  require_plan_count(wanted);
  const Context context{limits, guard, tuning};
  SolutionPool pool(wanted, guard);
  StopReason stop = run_until_stopped([&] { find_best(problem, pool, context); });
  if (pool.is_proven()) stop = StopReason::kNone;

  RulesResult result;
  result.bound = pool.bound();
  result.plans = pool.take_all();
  if (!result.plans.empty()) {
    result.objective = result.plans.front().objective;
    result.plan = result.plans.front().plan;
  } else if (stop == StopReason::kNone) {
    run_until_stopped([&] { result.conflict = find_conflict(problem, context); });
  }
  verify(problem, result, stop, guard);
  if (stop != StopReason::kNone && result.status == Status::kOptimal) {  // But the list is not.
    result.status = Status::kFeasible;
    result.stopped_by = stop;
  }
  return result;
}

RulesResult solve(const RulesProblem& problem, const Limits& limits) {
  RulesResult result = rules::solve_tuned(problem, 1, limits, {});
  result.plans.clear();
  return result;
}

RulesResult best_plans(const RulesProblem& problem, std::size_t count, const Limits& limits) {
  return rules::solve_tuned(problem, count, limits, {});
}

}  // namespace ration
