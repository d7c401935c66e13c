// Two backward searches tell, for every node, the least cost to the goal and the least drain to
// safety (the goal, or a station). The first steers the search; the second ends doomed labels.
#pragma once

#include <limits>
#include <span>

#include "core/exact.hpp"
#include "route/heap.hpp"
#include "route/tank.hpp"
#include "route/topology.hpp"

namespace ration::route {

inline constexpr Amount kUnreachable = std::numeric_limits<Amount>::max();

/// The least `weight` from each node to any of `targets`, capped at kPastLimit; or kUnreachable.
template <class Topology>
Buffer<Amount> distances_to(const Topology& topology, std::span<const Node> targets,
                            Amount Hop::*weight, Watch& watch) {
  struct Entry {
    Amount distance;
    Node node;
    [[nodiscard]] bool goes_after(const Entry& other) const { return distance > other.distance; }
  };
  Buffer<Amount> distances(watch, topology.nodes(), kUnreachable);
  Heap<Entry> heap(watch);
  const auto offer = [&](Node node, Amount distance) {
    watch.tick(4);
    if (distance >= distances[node]) return;
    distances[node] = distance;
    heap.push({distance, node});
  };
  for (const Node target : targets) offer(target, 0);
  while (!heap.empty()) {
    const Entry entry = heap.pop();
    watch.tick(4);
    if (entry.distance != distances[entry.node]) continue;
    topology.for_each_in(entry.node, [&](const Hop& hop) {
      offer(hop.node, capped_sum(entry.distance, hop.*weight));
    });
  }
  return distances;
}

struct LowerBounds {
  template <class Topology>
  LowerBounds(const Topology& topology, Node goal, const Tank& tank, Watch& watch)
      : cost_ahead(distances_to(topology, {&goal, 1}, &Hop::cost, watch)), drain_ahead(watch) {
    if (!tank.drains) return;
    std::vector<Node> havens = tank.battery > 0 ? topology.stations() : std::vector<Node>{};
    havens.push_back(goal);
    drain_ahead = distances_to(topology, havens, &Hop::drain, watch);
  }

  Buffer<Amount> cost_ahead;
  Buffer<Amount> drain_ahead;  ///< Empty if drain is ignored.
};

}  // namespace ration::route
