#include "route/strategy.hpp"

#include "route/hierarchy_outlook.hpp"
#include "route/merged_tank.hpp"
#include "route/one_budget.hpp"

namespace ration::route {
namespace {

template <class Topology>
void search_from_cheapest_path(Quest<Topology>& quest) {
  const Trip& trip = quest.trip;
  PlainOutlook outlook(quest.topology, trip.to, quest.watch);
  quest.raise_bound(outlook.costs().distance(trip.from));
  if (quest.is_settled()) return;
  quest.offer(outlook.costs().walk(trip.from, trip.to));
  if (quest.is_settled()) return;
  // On a grid, drain equals cost: if the cheapest path runs dry, so does every other.
  if (!quest.can_refill()) return quest.raise_bound(kUnreachable);
  {
    const Tuning& tuning = quest.tuning;
    const std::size_t nodes = quest.topology.nodes();
    LabelSearch search(quest.topology, trip, outlook, quest.watch, Aim::kLeastCost,
                       quest.ceiling());
    if (pursue(quest, search, tuning.labels(tuning.labels_before_havens, nodes))) return;
    outlook.heed_havens(quest.tank);
    if (pursue(quest, search, tuning.labels(tuning.labels_before_first_plan, nodes))) return;
    if (!quest.has_walk) find_any_walk(quest, outlook);
    if (quest.is_settled() || (!quest.tank.has_two_parts() && pursue(quest, search))) return;
  }
  search_with_merged_tank(quest, outlook);
}

void search_with_hierarchy(Quest<GraphTopology>& quest, const Hierarchy& hierarchy) {
  const Trip& trip = quest.trip;
  const Tuning& tuning = quest.tuning;
  const std::size_t nodes = quest.topology.nodes();
  HierarchyOutlook outlook(hierarchy, trip.to, quest.tank, quest.can_refill(), quest.watch);
  if (outlook.distances(trip.from).weights[kCostLane] == Lanes::kFar) return;
  quest.raise_bound(outlook.look(trip.from, quest.tank.start.total).at_least);
  if (quest.can_refill()) {
    LabelSearch search(quest.topology, trip, outlook, quest.watch);
    pursue(quest, search, tuning.labels(tuning.labels_with_refills, nodes));
  } else {
    search_in_passes(quest, outlook, tuning.labels(tuning.labels_at_fixed_prices, nodes),
                     [](Amount /*target*/) {});
  }
}

}  // namespace

void settle(Quest<GraphTopology>& quest, const Hierarchy* hierarchy) {
  if (hierarchy != nullptr) search_with_hierarchy(quest, *hierarchy);
  if (quest.is_settled()) return;
  if (quest.tank.drains && !quest.can_refill()) return search_within_one_budget(quest);
  search_from_cheapest_path(quest);
}

void settle(Quest<GridTopology>& quest, const Hierarchy* /*hierarchy*/) {
  search_from_cheapest_path(quest);
}

}  // namespace ration::route
