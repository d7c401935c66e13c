#include "route/strategy.hpp"

#include "route/ch_potentials.hpp"
#include "route/one_budget.hpp"
#include "route/resource_relaxation.hpp"

namespace ration::route {
namespace {

template <class Topology>
void search_from_cheapest_path(SearchContext<Topology>& context) {
  const Trip& trip = context.trip;
  DistanceHeuristic heuristic(context.topology, trip.to, context.guard);
  context.raise_bound(heuristic.costs().distance(trip.from));
  if (context.is_proven()) return;
  context.offer(heuristic.costs().walk(trip.from, trip.to));
  if (context.is_proven()) return;
  // On a grid, drain equals cost: if the cheapest path runs dry, so does every other.
  if (!context.can_refill()) return context.raise_bound(kUnreachable);
  {
    const Tuning& tuning = context.tuning;
    const std::size_t nodes = context.topology.nodes();
    LabelSearch search(context.topology, trip, heuristic, context.guard, Objective::kLeastCost,
                       context.cutoff());
    if (continue_search(context, search, tuning.labels(tuning.labels_before_drain_bounds, nodes)))
      return;
    heuristic.prune_by_drain(context.resources);
    if (continue_search(context, search, tuning.labels(tuning.labels_before_first_plan, nodes)))
      return;
    if (!context.has_walk) find_any_walk(context, heuristic);
    if (context.is_proven() ||
        (!context.resources.has_two_parts() && continue_search(context, search)))
      return;
  }
  search_with_relaxed_resources(context, heuristic);
}

void search_with_hierarchy(SearchContext<GraphTopology>& context, const Hierarchy& hierarchy) {
  const Trip& trip = context.trip;
  const Tuning& tuning = context.tuning;
  const std::size_t nodes = context.topology.nodes();
  ChPotentials heuristic(hierarchy, trip.to, context.resources, context.can_refill(),
                         context.guard);
  if (heuristic.distances(trip.from).weights[kCostMetric] == MetricVector::kFar) return;
  context.raise_bound(heuristic.estimate(trip.from, context.resources.start.total).at_least);
  if (context.can_refill()) {
    LabelSearch search(context.topology, trip, heuristic, context.guard);
    continue_search(context, search, tuning.labels(tuning.labels_with_refills, nodes));
  } else {
    search_in_passes(context, heuristic, tuning.labels(tuning.labels_at_fixed_multipliers, nodes),
                     [](Amount /*target*/) {});
  }
}

}  // namespace

void find_best(SearchContext<GraphTopology>& context, const Hierarchy* hierarchy) {
  if (hierarchy != nullptr) search_with_hierarchy(context, *hierarchy);
  if (context.is_proven()) return;
  if (context.resources.drains && !context.can_refill()) return search_within_one_budget(context);
  search_from_cheapest_path(context);
}

void find_best(SearchContext<GridTopology>& context, const Hierarchy* /*hierarchy*/) {
  search_from_cheapest_path(context);
}

}  // namespace ration::route
