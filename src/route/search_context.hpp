// One trip being solved: what every technique reads, and where it leaves its walks and bounds.
#pragma once

#include <optional>
#include <vector>

#include "core/exact.hpp"
#include "route/label.hpp"
#include "route/topology.hpp"
#include "route/tuning.hpp"

namespace ration::route {

/// The steps of `walk`, without refills that add nothing; none if it runs dry. Costs are capped at
/// kPastLimit.
template <class Topology>
std::vector<RouteStep> steps_of(const Topology& topology, const Trip& trip, const Walk& walk) {
  const Resources resources(trip);
  std::vector<RouteStep> steps;
  steps.reserve(walk.size());
  Level level = resources.start;
  Amount cost = 0;
  for (const Link& link : walk) {
    std::optional<std::uint32_t> arc;
    if (!steps.empty()) {
      const Hop hop = topology.hop_into(link.node, link.arc);
      if (Topology::kStoresArcs) arc = link.arc;
      level = level.after(resources.drains ? hop.drain : 0);
      if (level.total < 0) return {};
      cost = capped_sum(cost, hop.cost);
    }
    const bool refill = link.refill && level.battery() < resources.battery && &link != &walk.back();
    if (refill) cost = capped_sum(cost, trip.refill_cost);
    steps.push_back({link.node, level.battery(), level.reserve, refill, cost, arc});
    if (refill) level = resources.refilled(level);
  }
  return steps;
}

template <class Topology>
struct SearchContext {
  const Topology& topology;
  const Trip& trip;
  const Tuning& tuning;
  LimitGuard& guard;
  RouteResult& result;
  Resources resources{trip};
  bool has_walk = false;  ///< Even one whose cost passes the limit.
  Amount bound = 0;       ///< kUnreachable once it is known that there is no walk.

  [[nodiscard]] bool can_refill() const {
    return resources.battery > 0 && !topology.stations().list().empty();
  }

  /// The highest cost at which a walk would be an improvement.
  [[nodiscard]] Amount cutoff() const {
    return result.objective ? *result.objective - 1 : has_walk ? kMaxTotal : kPastLimit;
  }
  [[nodiscard]] bool is_proven() const { return bound > cutoff(); }

  /// Keeps `walk` if it never runs dry and is the cheapest so far.
  void offer(const Walk& walk) {
    std::vector<RouteStep> plan = steps_of(topology, trip, walk);
    if (plan.empty()) return;
    has_walk = true;
    if (plan.back().cost > cutoff()) return;
    result.objective = plan.back().cost;
    result.plan = std::move(plan);
    raise_bound(bound);
  }

  /// No walk within the cutoff costs less than `least`.
  void raise_bound(Amount least) {
    bound = std::max(bound, least);
    result.bound = std::min(bound, result.objective.value_or(kMaxTotal));
    guard.note(result.objective, result.bound);
  }
};

}  // namespace ration::route
