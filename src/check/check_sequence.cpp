#include <vector>

#include "check/claims.hpp"

namespace ration {

std::optional<Fault> check(const SequenceProblem& problem, const SequenceResult& result) {
  using checker::fault_at;
  if (result.status == Status::kInfeasible && problem.budget >= 0) {
    return Fault{"the status is infeasible, but doing nothing is a plan"};
  }
  if (!checker::claims_a_plan(result)) {
    return checker::check_without_plan(result, result.plan.empty());
  }
  std::vector<bool> done(problem.jobs.size());
  checker::Total value = 0;
  checker::Total clock = 0;
  checker::Total used = 0;
  for (std::size_t step = 0; step < result.plan.size(); ++step) {
    const ScheduledJob& stated = result.plan[step];
    if (stated.index >= done.size()) return fault_at(step, "there is no such job");
    if (done[stated.index]) return fault_at(step, "this job is listed twice");
    done[stated.index] = true;
    const checker::Total start = clock;
    clock += problem.jobs[stated.index].cost;
    used += clock;
    value += problem.jobs[stated.index].value;
    if (used > problem.budget) return fault_at(step, "the jobs so far use more than the budget");
    if (stated.start != start || stated.finish != clock || stated.used != used) {
      return fault_at(step, "its start, finish or budget used is not what the order gives");
    }
  }
  return checker::check_worth(result, value, checker::Sense::kGreatest);
}

}  // namespace ration
