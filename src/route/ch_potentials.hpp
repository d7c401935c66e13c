// CH-Potentials (Strasser and Zeitz, 2021): an A* heuristic from a contraction hierarchy. Only the
// nodes that a search touches get their distances to the goal, each from its ancestors'.
#pragma once

#include "route/hierarchy.hpp"
#include "route/label_search.hpp"
#include "route/node_map.hpp"

namespace ration::route {

class ChPotentials {
 public:
  ChPotentials(const Hierarchy& hierarchy, Node goal, const Resources& resources, bool can_refill,
               LimitGuard& guard);

  const MetricVector& distances(Node node) {
    if (slots_[node] == kUnknown) work_out(node);
    return known_[slots_[node]];
  }

  Estimate estimate(Node node, Amount total) {
    const MetricVector& metrics = distances(node);
    const Amount ahead = hierarchy_.weight(metrics, kCostMetric);
    if (!drains_) return {ahead, ahead};
    if (total < hierarchy_.weight(metrics, kDrainMetric) &&
        (!can_refill_ || total < hierarchy_.drain_to_station[node])) {
      return kDeadEnd;
    }
    Amount least = ahead;
    for (std::size_t metric = kFirstLagrangianMetric; metric < kMetrics && !can_refill_; ++metric) {
      least = std::max(least, hierarchy_.multipliers[metric].cost_at_least(
                                  hierarchy_.weight(metrics, metric), total));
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
  LimitGuard& guard_;
  NodeMap<std::uint32_t> slots_;
  Buffer<MetricVector> known_;
  Buffer<Node> climbed_;
};

}  // namespace ration::route
