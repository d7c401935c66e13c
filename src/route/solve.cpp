// Decides which search runs when.
#include "route/solve.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "route/label_search.hpp"
#include "route/validate.hpp"

namespace ration::route {
namespace {

/// Keeps the plan if its cost can be stated exactly.
void offer(std::vector<RouteStep> plan, RouteResult& result) {
  if (plan.back().cost > kMaxTotal) return;
  result.objective = plan.back().cost;
  result.plan = std::move(plan);
}

template <class Topology>
bool find_any_walk(const Topology& topology, const Trip& trip, const LowerBounds& bounds,
                   RouteResult& result, Watch& watch) {
  const Unobserved unobserved;
  LabelSearch search(topology, trip, bounds, Aim::kMostReserve, watch, unobserved);
  if (search.run(SIZE_MAX, [](Amount /*key*/) {}) == Outcome::kNoWalk) return false;
  offer(search.plan(), result);
  return true;
}

template <class Topology, class Observing>
void find_cheapest_walk(const Topology& topology, const Trip& trip, const Tuning& tuning,
                        RouteResult& result, Watch& watch, const Observing& observer) {
  const Tank tank(trip);
  const LowerBounds bounds(topology, trip.to, tank, watch);
  LabelSearch search(topology, trip, bounds, Aim::kLeastCost, watch, observer);
  const auto on_bound = [&](Amount bound) {
    result.bound = std::min(bound, kMaxTotal);
    watch.note(result.objective, result.bound);
  };
  Outcome outcome = search.run(tank.drains ? tuning.labels_before_first_plan : SIZE_MAX, on_bound);
  if (outcome == Outcome::kPaused && find_any_walk(topology, trip, bounds, result, watch)) {
    outcome = search.run(SIZE_MAX, on_bound);
  }
  if (outcome != Outcome::kArrived) return;
  offer(search.plan(), result);
  if (!result.objective) refuse_past_limit({}, "the cost of the cheapest walk passes");
}

}  // namespace

template <class Observing>
RouteResult solve_observed(const RouteProblem& problem, const Limits& limits, const Tuning& tuning,
                           const Observing& observer) {
  Watch watch(limits);
  validate(problem);
  RouteResult result;
  result.bound = 0;
  const StopReason stop = run_until_stopped([&] {
    if (const auto* graph = std::get_if<Graph>(&problem.network)) {
      const GraphTopology topology(*graph, watch);
      find_cheapest_walk(topology, problem.trip, tuning, result, watch, observer);
    } else {
      const GridTopology topology(std::get<Grid>(problem.network), watch);
      find_cheapest_walk(topology, problem.trip, tuning, result, watch, observer);
    }
  });
  verify(problem, result, stop, watch);
  return result;
}

template RouteResult solve_observed(const RouteProblem&, const Limits&, const Tuning&,
                                    const Unobserved&);
template RouteResult solve_observed(const RouteProblem&, const Limits&, const Tuning&,
                                    const Observer<Event>&);

}  // namespace ration::route

ration::RouteResult ration::solve(const RouteProblem& problem, const Limits& limits) {
  return route::solve_observed(problem, limits, {}, Unobserved{});
}
