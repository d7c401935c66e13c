// Exact distances as an A* heuristic. The least cost to the goal steers a search. The least drain
// to the goal or to a station prunes the labels that would run dry.
#pragma once

#include "route/backward_search.hpp"
#include "route/label_search.hpp"

namespace ration::route {

template <class Topology>
class DistanceHeuristic {
 public:
  DistanceHeuristic(const Topology& topology, Node goal, LimitGuard& guard)
      : topology_(topology), goal_(goal), guard_(guard), costs_(topology, goal, guard) {}

  void prune_by_drain(const Resources& resources) {
    if (!resources.drains) return;
    drains_.emplace(topology_, goal_, guard_);
    if (resources.battery == 0) return;
    for (const Node station : topology_.stations().list()) drains_->add_target(station);
  }

  BackwardSearch<Topology, ByCost>& costs() { return costs_; }

  Estimate estimate(Node node, Amount total) {
    if (drains_ && total < drains_->distance(node)) return kDeadEnd;
    const Amount ahead = costs_.distance(node);
    return {ahead, ahead};
  }

 private:
  const Topology& topology_;
  Node goal_;
  LimitGuard& guard_;
  BackwardSearch<Topology, ByCost> costs_;
  std::optional<BackwardSearch<Topology, ByDrain>> drains_;
};

}  // namespace ration::route
