#include "pack/solve.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "pack/pieces.hpp"
#include "pack/ratio_order.hpp"

namespace ration::pack {

template <class Observing>
PackResult solve_observed(const PackProblem& problem, const Limits& limits, const Tuning& tuning,
                          const Observing& observer) {
  LimitGuard guard(limits);
  Pieces pieces(problem, guard);
  const Totals totals = pieces.totals();
  Incumbent incumbent(guard, totals.free_value, totals.other_value);
  const StopReason stop = run_until_stopped([&] {
    const Knapsack knapsack = pieces.knapsack();
    incumbent.make_room(pieces.ids());
    if (capped_sum(totals.other_value, totals.free_value) > kMaxTotal) {
      incumbent.tighten(RatioOrder(knapsack, guard).linear_bound());
      if (capped_sum(incumbent.bound(), totals.free_value) > kMaxTotal)
        refuse_past_limit({}, "the total value could pass");
    }
    find_best(knapsack, incumbent, tuning, guard, observer);
  });

  PackResult result;
  result.plan = pieces.plan(incumbent);
  result.objective = totals.free_value + incumbent.value();
  const Amount bound = capped_sum(totals.free_value, incumbent.bound());
  if (bound <= kMaxTotal) result.bound = bound;
  verify(problem, result, stop, guard);
  return result;
}

template PackResult solve_observed(const PackProblem&, const Limits&, const Tuning&,
                                   const Unobserved&);
template PackResult solve_observed(const PackProblem&, const Limits&, const Tuning&,
                                   const Observer<Event>&);

}  // namespace ration::pack

ration::PackResult ration::solve(const PackProblem& problem, const Limits& limits) {
  return pack::solve_observed(problem, limits, {}, Unobserved{});
}
