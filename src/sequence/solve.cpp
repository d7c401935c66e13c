// Sort, solve the Lagrangian dual for bounds, then search the states that the bounds leave.
#include "sequence/solve.hpp"

#include "check/verified.hpp"
#include "sequence/passes.hpp"

namespace ration::sequence {
namespace {

void take_cheapest(const SortedJobs& sorted, Incumbent& incumbent) {
  incumbent.indexes.reserve(sorted.most);
  for (std::size_t rank = 1; rank <= sorted.most; ++rank) {
    const Candidate& job = sorted.jobs[sorted.jobs.size() - rank];
    incumbent.indexes.push_back(job.index);
    incumbent.value += job.value;
  }
}

}  // namespace

template <class Observing>
SequenceResult solve_observed(const SequenceProblem& problem, const Limits& limits,
                              const Tuning& tuning, const Observing& observer) {
  LimitGuard guard(limits);
  Incumbent incumbent;
  incumbent.bound = validate(problem);
  const StopReason stop = run_until_stopped([&] {
    const SortedJobs sorted = sort_jobs(problem, incumbent.bound, guard);
    take_cheapest(sorted, incumbent);
    if (incumbent.value == incumbent.bound) return;
    guard.note(incumbent.value, incumbent.bound);
    search_in_passes(sorted, tuning, incumbent, guard, observer);
  });

  SequenceResult result;
  result.plan = schedule(problem, incumbent.indexes);
  result.objective = incumbent.value;
  result.bound = incumbent.bound;
  verify(problem, result, stop, guard);
  return result;
}

template SequenceResult solve_observed(const SequenceProblem&, const Limits&, const Tuning&,
                                       const Unobserved&);
template SequenceResult solve_observed(const SequenceProblem&, const Limits&, const Tuning&,
                                       const Observer<Event>&);

}  // namespace ration::sequence

ration::SequenceResult ration::solve(const SequenceProblem& problem, const Limits& limits) {
  return sequence::solve_observed(problem, limits, {}, Unobserved{});
}
