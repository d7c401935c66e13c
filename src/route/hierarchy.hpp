// A customisable contraction hierarchy (Dibbelt, Strasser and Wagner, 2016): every shortest path
// has a twin that only climbs the order of elimination and then only descends. It holds eight
// weights side by side: cost, drain, and six mixes of the two at fixed prices.
#pragma once

#include <array>

#include "route/elimination.hpp"
#include "route/price.hpp"

namespace ration::route {

inline constexpr std::size_t kCostLane = 0;
inline constexpr std::size_t kDrainLane = 1;
inline constexpr std::size_t kFirstMixedLane = 2;
inline constexpr std::size_t kLanes = 8;

/// Weights rounded down and capped, so each is a lower bound.
struct Lanes {
  static constexpr std::int32_t kFar = (1 << 30) - 1;

  std::array<std::int32_t, kLanes> weights;

  static constexpr Lanes far() { return {{kFar, kFar, kFar, kFar, kFar, kFar, kFar, kFar}}; }

  void lower_to_sum(Lanes first, Lanes second) {
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      weights[lane] = std::min(weights[lane], first.weights[lane] + second.weights[lane]);
    }
  }
};

struct Hierarchy {
  Hierarchy(const GraphTopology& topology, Elimination elimination, Watch& watch);

  /// A lane's weight in the units of its price.
  [[nodiscard]] Amount weight(const Lanes& lanes, std::size_t lane) const {
    return Amount{lanes.weights[lane]} << dropped_bits[lane];
  }

  Elimination tree;
  Buffer<Lanes> up;    ///< For each of `tree.later`, to that neighbour.
  Buffer<Lanes> down;  ///< And back.
  Buffer<Amount> drain_to_station;
  std::array<Price, kLanes> prices{};  ///< Of the mixed lanes.
  std::array<int, kLanes> dropped_bits{};
};

}  // namespace ration::route
