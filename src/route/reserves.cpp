#include "route/reserves.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "route/ch_potentials.hpp"
#include "route/distance_heuristic.hpp"

namespace ration::route {
namespace {

struct ZeroHeuristic {
  static Estimate estimate(Node /*node*/, Amount /*total*/) { return {0, 0}; }
};

Trip with_all_reserve(Trip trip) {
  trip.reserve = kMaxTotal - trip.battery.value_or(0);
  return trip;
}

template <class Topology>
Amount least_drain(SearchContext<Topology>& context, const Hierarchy* hierarchy) {
  if (hierarchy != nullptr && hierarchy->dropped_bits[kDrainMetric] == 0) {
    ChPotentials heuristic(*hierarchy, context.trip.to, context.resources, false, context.guard);
    const Amount drain = heuristic.distances(context.trip.from).weights[kDrainMetric];
    if (drain != MetricVector::kFar) return drain;
  }
  return BackwardSearch<Topology, ByDrain>(context.topology, context.trip.to, context.guard)
      .distance(context.trip.from);
}

}  // namespace

template <class Topology>
void explain_no_walk(SearchContext<Topology>& context, const Hierarchy* hierarchy) {
  RouteResult& result = context.result;
  if (context.can_refill()) {
    const Trip trip = with_all_reserve(context.trip);
    ZeroHeuristic heuristic;
    LabelSearch search(context.topology, trip, heuristic, context.guard, Objective::kMostReserve);
    while (search.advance()) {
      if (!search.has_arrived()) continue;
      result.least_reserve = search.current().key;
      return;
    }
  }
  const Amount drain = least_drain(context, hierarchy);
  result.cut_off = drain == kUnreachable;
  if (drain <= kMaxTotal && !context.can_refill()) {
    result.least_reserve = drain - context.resources.start.battery();
  }
}

// One search, which goes on after each arrival and then wants more reserve left than that one had.
template <class Topology>
void trace_tradeoff(const Network& network, const Topology& topology, const Trip& asked,
                    Tradeoff& tradeoff, LimitGuard& guard) {
  const Trip trip = asked.reserve ? asked : with_all_reserve(asked);
  const Amount reserve = trip.reserve.value_or(0);
  DistanceHeuristic heuristic(topology, trip.to, guard);
  heuristic.prune_by_drain(Resources(trip));
  LabelSearch search(topology, trip, heuristic, guard);
  while (search.advance()) {
    if (!search.has_arrived()) continue;
    const TradeoffPoint point{reserve - search.current().level.reserve, search.current().cost};
    if (point.cost > kMaxTotal) refuse_past_limit({}, "the cost of a walk passes");
    Trip exact = trip;
    exact.reserve = point.reserve;
    RouteResult proof;
    proof.objective = proof.bound = point.cost;
    proof.plan = steps_of(topology, exact, search.walk());
    verify(TripOn{network, exact}, proof, StopReason::kNone, guard);
    if (!tradeoff.points.empty() && tradeoff.points.back().cost == point.cost) {
      tradeoff.points.pop_back();
    }
    tradeoff.points.push_back(point);
    if (point.reserve == 0) return;
    search.demand_reserve(search.current().level.reserve + 1);
  }
}

template void explain_no_walk(SearchContext<GraphTopology>&, const Hierarchy*);
template void explain_no_walk(SearchContext<GridTopology>&, const Hierarchy*);
template void trace_tradeoff(const Network&, const GraphTopology&, const Trip&, Tradeoff&,
                             LimitGuard&);
template void trace_tradeoff(const Network&, const GridTopology&, const Trip&, Tradeoff&,
                             LimitGuard&);

}  // namespace ration::route
