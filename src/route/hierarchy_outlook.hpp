#pragma once

#include "route/hierarchy.hpp"
#include "route/label_search.hpp"
#include "route/node_map.hpp"

namespace ration::route {

/// Works out the distances to the goal of just the nodes that a search touches, each from those of
/// its ancestors (CH-Potentials: Strasser and Zeitz, 2021).
class HierarchyOutlook {
 public:
  HierarchyOutlook(const Hierarchy& hierarchy, Node goal, const Tank& tank, bool can_refill,
                   Watch& watch);

  const Lanes& distances(Node node) {
    if (slots_[node] == kUnknown) work_out(node);
    return known_[slots_[node]];
  }

  Sight look(Node node, Amount total) {
    const Lanes& lanes = distances(node);
    const Amount ahead = hierarchy_.weight(lanes, kCostLane);
    if (!drains_) return {ahead, ahead};
    if (total < hierarchy_.weight(lanes, kDrainLane) &&
        (!can_refill_ || total < hierarchy_.drain_to_station[node])) {
      return kNoWayOn;
    }
    Amount least = ahead;
    for (std::size_t lane = kFirstMixedLane; lane < kLanes && !can_refill_; ++lane) {
      least = std::max(
          least, hierarchy_.prices[lane].cost_at_least(hierarchy_.weight(lanes, lane), total));
    }
    return {ahead, least};
  }

 private:
  static constexpr std::uint32_t kUnknown = UINT32_MAX;

  void climb_from(Node node);
  void descend();
  void work_out(Node node);

  const Hierarchy& hierarchy_;
  bool drains_;
  bool can_refill_;
  Watch& watch_;
  NodeMap<std::uint32_t> slots_;
  Buffer<Lanes> known_;
  Buffer<Node> climbed_;
};

}  // namespace ration::route
