// The grid has no walls, so between two umbrellas every shortest way is as good as any other. Only
// the start, the umbrellas and the exit need be nodes: at most 12 in place of 250,000 cells.
#include "learn/puzzles/rain/hops.hpp"

#include "check/verified.hpp"
#include "route/solve.hpp"

namespace ration::rain {
namespace {

/// Node 0 is the start, node 1 the exit.
Graph graph_between(const Map& map, const std::vector<Node>& cells) {
  Graph graph{cells.size()};
  graph.arcs.reserve(cells.size() * cells.size());
  for (Node from = 0; from < cells.size(); ++from) {
    if (from == 1) continue;
    if (from > 1) graph.stations.push_back(from);
    for (Node to = 1; to < cells.size(); ++to) {
      const Amount distance = map.distance(cells[from], cells[to]);
      if (to != from) graph.arcs.push_back({from, to, distance, distance});
    }
  }
  return graph;
}

// With many umbrellas, the arcs between all pairs would outnumber the grid's own.
bool has_few_umbrellas(const Map& map) {
  const auto count = static_cast<Amount>(map.umbrellas.size());
  return count <= std::clamp<Amount>(map.size, 32, 1000);
}

}  // namespace

template <class Observing>
RouteResult search_hops(const Map& map, const Limits& limits, const Observing& observer) {
  const LimitGuard guard(limits);
  const RouteProblem grid = as_route(map);
  if (!has_few_umbrellas(map)) return route::solve_plainly(grid, limits, observer);

  std::vector<Node> cells{map.start, map.exit};
  cells.insert(cells.end(), map.umbrellas.begin(), map.umbrellas.end());
  RouteProblem hops{graph_between(map, cells), grid.trip};
  hops.trip.from = 0;
  hops.trip.to = 1;
  Observing in_cells;
  if constexpr (Observing::kActive) {
    in_cells.on_event = [&](route::Event event) {
      event.node = cells[event.node];
      if (event.came_from) event.came_from = cells[*event.came_from];
      observer(event);
    };
  }
  RouteResult result = route::solve_plainly(hops, limits, in_cells);
  if (result.objective) {
    std::vector<Node> stops;
    for (const RouteStep& step : result.plan) stops.push_back(cells[step.node]);
    result.plan = walk_through(map, stops);
    result.objective = result.plan.back().cost;
  }
  verify(grid, result, result.stopped_by, guard);
  return result;
}

Amount least_health(Map map) {
  Amount too_little = 0;
  Amount enough = map.distance(map.start, map.exit);
  while (too_little + 1 < enough) {
    map.health = (too_little + enough) / 2;
    (search_hops(map, {}, Unobserved{}).objective ? enough : too_little) = map.health;
  }
  return enough;
}

template RouteResult search_hops(const Map&, const Limits&, const Unobserved&);
template RouteResult search_hops(const Map&, const Limits&, const Observer<route::Event>&);

}  // namespace ration::rain
