#pragma once

#include <cstdint>
#include <optional>

#include "ration/amount.hpp"
#include "ration/limits.hpp"
#include "ration/network.hpp"
#include "ration/result.hpp"

namespace ration {

/// One question to a network. With neither battery nor reserve, drain is ignored; with one of
/// them, the other is 0.
struct Trip {
  Node from = 0;
  Node to = 0;
  std::optional<Amount> battery{};  ///< Pays drain first. A station may reset it to this.
  std::optional<Amount> reserve{};  ///< Pays what the battery cannot, and is never restored.
  std::optional<Amount> charge{};   ///< The battery at the start. Default: full.
  Amount refill_cost = 0;
};

struct RouteProblem {
  Network network{};
  Trip trip{};
};

struct RouteStep {
  Node node = 0;
  Amount battery = 0;   ///< Left on arrival, before any refill.
  Amount reserve = 0;   ///< Left on arrival.
  bool refill = false;  ///< Whether the battery is reset here.
  /// The cost so far, a refill here included. `solve` always states it.
  std::optional<Amount> cost{};
  /// The index in `Graph::arcs` of the arc that led here. Empty at the start and on a grid.
  std::optional<std::uint32_t> arc{};
  friend bool operator==(const RouteStep&, const RouteStep&) = default;
};

/// The plan lists the steps from the start to the goal, both included.
using RouteResult = Result<RouteStep>;

/// Finds the cheapest walk that never runs dry. It may visit a node twice.
///
/// Stops at `limits` with the best walk so far, if any, and a lower bound on the optimum.
/// Throws InputError if a weight is negative, a node is unknown, the charge exceeds the battery,
/// or battery plus reserve or the cheapest walk's cost passes kMaxTotal.
/// Time: two shortest-path searches on typical input; O(arcs × battery × reserve) labels at worst.
[[nodiscard]] RouteResult solve(const RouteProblem& problem, const Limits& limits = {});

}  // namespace ration
