// A customisable contraction hierarchy (Dibbelt, Strasser and Wagner, 2016): every shortest path
// has a twin that only climbs the order of elimination and then only descends. It holds eight
// metrics side by side: cost, drain, and six Lagrangian sums of the two at fixed multipliers.
#pragma once

#include <array>

#include "route/elimination.hpp"
#include "route/multiplier.hpp"

namespace ration::route {

inline constexpr std::size_t kCostMetric = 0;
inline constexpr std::size_t kDrainMetric = 1;
inline constexpr std::size_t kFirstLagrangianMetric = 2;
inline constexpr std::size_t kMetrics = 8;

/// Weights rounded down and capped, so each is a lower bound.
struct MetricVector {
  static constexpr std::int32_t kFar = (1 << 30) - 1;

  std::array<std::int32_t, kMetrics> weights;

  static constexpr MetricVector far() { return {{kFar, kFar, kFar, kFar, kFar, kFar, kFar, kFar}}; }

  void lower_to_sum(MetricVector first, MetricVector second) {
    for (std::size_t metric = 0; metric < kMetrics; ++metric) {
      weights[metric] = std::min(weights[metric], first.weights[metric] + second.weights[metric]);
    }
  }
};

struct Hierarchy {
  Hierarchy(const GraphTopology& topology, Elimination elimination, LimitGuard& guard);

  /// A metric's weight in the units of its multiplier.
  [[nodiscard]] Amount weight(const MetricVector& metrics, std::size_t metric) const {
    return Amount{metrics.weights[metric]} << dropped_bits[metric];
  }

  Elimination tree;
  Buffer<MetricVector> up;    ///< For each of `tree.later`, to that neighbour.
  Buffer<MetricVector> down;  ///< And back.
  Buffer<Amount> drain_to_station;
  std::array<Multiplier, kMetrics> multipliers{};  ///< Of the Lagrangian metrics.
  std::array<int, kMetrics> dropped_bits{};
};

}  // namespace ration::route
