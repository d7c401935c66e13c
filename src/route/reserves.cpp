#include "route/reserves.hpp"

#include "check/verified.hpp"
#include "core/refusals.hpp"
#include "route/hierarchy_outlook.hpp"
#include "route/plain_outlook.hpp"

namespace ration::route {
namespace {

struct BlindOutlook {
  static Sight look(Node /*node*/, Amount /*total*/) { return {0, 0}; }
};

Trip with_all_reserve(Trip trip) {
  trip.reserve = kMaxTotal - trip.battery.value_or(0);
  return trip;
}

template <class Topology>
Amount least_drain(Quest<Topology>& quest, const Hierarchy* hierarchy) {
  if (hierarchy != nullptr && hierarchy->dropped_bits[kDrainLane] == 0) {
    HierarchyOutlook outlook(*hierarchy, quest.trip.to, quest.tank, false, quest.watch);
    const Amount drain = outlook.distances(quest.trip.from).weights[kDrainLane];
    if (drain != Lanes::kFar) return drain;
  }
  return Sweep<Topology, ByDrain>(quest.topology, quest.trip.to, quest.watch)
      .distance(quest.trip.from);
}

}  // namespace

template <class Topology>
void explain_no_walk(Quest<Topology>& quest, const Hierarchy* hierarchy) {
  RouteResult& result = quest.result;
  if (quest.can_refill()) {
    const Trip trip = with_all_reserve(quest.trip);
    BlindOutlook outlook;
    LabelSearch search(quest.topology, trip, outlook, quest.watch, Aim::kMostReserve);
    while (search.advance()) {
      if (!search.has_arrived()) continue;
      result.least_reserve = search.current().key;
      return;
    }
  }
  const Amount drain = least_drain(quest, hierarchy);
  result.cut_off = drain == kUnreachable;
  if (drain <= kMaxTotal && !quest.can_refill()) {
    result.least_reserve = drain - quest.tank.start.battery();
  }
}

// One search, which goes on after each arrival and then wants more reserve left than that one had.
template <class Topology>
void trace_tradeoff(const Network& network, const Topology& topology, const Trip& asked,
                    Tradeoff& tradeoff, Watch& watch) {
  const Trip trip = asked.reserve ? asked : with_all_reserve(asked);
  const Amount reserve = trip.reserve.value_or(0);
  PlainOutlook outlook(topology, trip.to, watch);
  outlook.heed_havens(Tank(trip));
  LabelSearch search(topology, trip, outlook, watch);
  while (search.advance()) {
    if (!search.has_arrived()) continue;
    const TradeoffPoint point{reserve - search.current().level.reserve, search.current().cost};
    if (point.cost > kMaxTotal) refuse_past_limit({}, "the cost of a walk passes");
    Trip exact = trip;
    exact.reserve = point.reserve;
    RouteResult proof;
    proof.objective = proof.bound = point.cost;
    proof.plan = steps_of(topology, exact, search.walk());
    verify(TripOn{network, exact}, proof, StopReason::kNone, watch);
    if (!tradeoff.points.empty() && tradeoff.points.back().cost == point.cost) {
      tradeoff.points.pop_back();
    }
    tradeoff.points.push_back(point);
    if (point.reserve == 0) return;
    search.demand_reserve(search.current().level.reserve + 1);
  }
}

template void explain_no_walk(Quest<GraphTopology>&, const Hierarchy*);
template void explain_no_walk(Quest<GridTopology>&, const Hierarchy*);
template void trace_tradeoff(const Network&, const GraphTopology&, const Trip&, Tradeoff&, Watch&);
template void trace_tradeoff(const Network&, const GridTopology&, const Trip&, Tradeoff&, Watch&);

}  // namespace ration::route
