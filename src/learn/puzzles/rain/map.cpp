#include "learn/puzzles/rain/map.hpp"

#include <algorithm>

#include "route/resources.hpp"

namespace ration::rain {
namespace {

Trip trip_of(const Map& map) {
  if (map.durability == 0) return {map.start, map.exit, 0, map.health};
  return {map.start, map.exit, map.durability, map.health - 1, 1};
}

}  // namespace

std::optional<std::size_t> Map::umbrella_at(Node cell) const {
  const auto found = std::lower_bound(umbrellas.begin(), umbrellas.end(), cell);
  if (found == umbrellas.end() || *found != cell) return std::nullopt;
  return static_cast<std::size_t>(found - umbrellas.begin());
}

RouteProblem as_route(const Map& map) {
  const auto size = static_cast<std::size_t>(map.size);
  return {Grid{size, size, {}, map.umbrellas}, trip_of(map)};
}

std::vector<RouteStep> walk_through(const Map& map, const std::vector<Node>& stops) {
  const route::Resources resources(trip_of(map));
  route::Level level = resources.start;
  std::vector<RouteStep> steps{{map.start, level.battery(), level.reserve, false, 0}};
  std::vector<std::size_t> taken_at(map.umbrellas.size(), 0);
  Node cell = map.start;
  for (const Node stop : stops) {
    while (cell != stop && cell != map.exit) {
      const auto stride = static_cast<Node>(map.row(cell) != map.row(stop) ? map.size : 1);
      cell = cell < stop ? cell + stride : cell - stride;
      const auto umbrella = map.umbrella_at(cell);
      const std::size_t earlier = umbrella ? taken_at[*umbrella] : 0;
      if (earlier > 0 && earlier < steps.size() && steps[earlier].node == cell) {
        steps.resize(earlier + 1);  // The umbrella is gone; without the loop it is still fresh.
        level = resources.refilled({steps.back().reserve, 0});
        continue;
      }
      level = level.after(1);
      steps.push_back({cell, level.battery(), level.reserve, umbrella.has_value(),
                       static_cast<Amount>(steps.size())});
      if (!umbrella) continue;
      taken_at[*umbrella] = steps.size() - 1;
      level = resources.refilled(level);
    }
  }
  return steps;
}

std::vector<Moment> moments_of(const Map& map, const std::vector<RouteStep>& plan) {
  std::vector<Moment> moments;
  Moment now{map.start, map.health, 0, false};
  for (const RouteStep& step : plan) {
    now.cell = step.node;
    now.took_umbrella = step.refill;
    if (step.refill) now.durability = map.durability;
    if (!moments.empty() && step.node != map.exit)
      --(now.durability > 0 ? now.durability : now.health);
    moments.push_back(now);
  }
  return moments;
}

}  // namespace ration::rain
