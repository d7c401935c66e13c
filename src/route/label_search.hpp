// A label is a walk's end: its node, its cost and what it has left. Labels leave a queue best
// first, so the first to reach the goal is the answer, and one that an earlier label beats is
// dropped.
#pragma once

#include <vector>

#include "route/events.hpp"
#include "route/fronts.hpp"
#include "route/lower_bounds.hpp"

namespace ration::route {

enum class Aim {
  kLeastCost,
  /// Ignores cost, so it needs far fewer labels: it finds some walk, or shows that none exists.
  kMostReserve,
};

enum class Outcome { kArrived, kNoWalk, kPaused };

template <class Topology, class Observing>
class LabelSearch {
 public:
  LabelSearch(const Topology& topology, const Trip& trip, const LowerBounds& bounds, Aim aim,
              Watch& watch, const Observing& observer)
      : topology_(topology),
        trip_(trip),
        tank_(trip),
        bounds_(bounds),
        aim_(aim),
        watch_(watch),
        observer_(observer),
        is_station_(watch, topology.nodes(), 0),
        fronts_(topology.nodes(), tank_, watch),
        queue_(watch),
        settled_(watch) {
    for (const Node station : topology.stations()) is_station_[station] = 1;
    arrive({0, 0, tank_.start, {trip.from, kNoParent, 0, false}});
  }

  /// Goes on until `max_settled` labels are settled in all. Calls `on_bound` as the bound rises.
  template <class OnBound>
  Outcome run(std::size_t max_settled, OnBound on_bound) {
    while (!queue_.empty()) {
      if (settled_.size() >= max_settled) return Outcome::kPaused;
      const Label label = queue_.pop();
      watch_.tick(16);
      on_bound(label.key);
      if (fronts_.beats(label.link.node, label.level)) {
        report(label, Fate::kBeaten);
        continue;
      }
      if (settled_.size() == kNoParent) throw Stopped{StopReason::kMemory};
      settled_.push_back(label.link);
      report(label, Fate::kKept);
      if (label.link.node == trip_.to) return Outcome::kArrived;
      fronts_.add(label.link.node, label.level);
      expand(label);
    }
    return Outcome::kNoWalk;
  }

  /// The walk that arrived. Its costs are capped at kPastLimit.
  [[nodiscard]] std::vector<RouteStep> plan() const {
    std::vector<Link> links{settled_.back()};
    while (links.back().parent != kNoParent) links.push_back(settled_[links.back().parent]);
    std::vector<RouteStep> steps;
    steps.reserve(links.size());
    Level level = tank_.start;
    Amount cost = 0;
    for (auto link = links.rbegin(); link != links.rend(); ++link) {
      std::optional<std::uint32_t> arc;
      if (!steps.empty()) {
        topology_.for_each_out(steps.back().node, [&](const Hop& hop) {
          if (hop.arc != link->arc) return;
          arc = Topology::arc_index(hop);
          level = level.after(drain_of(hop));
          cost = capped_sum(cost, hop.cost);
        });
      }
      if (link->refill) cost = capped_sum(cost, trip_.refill_cost);
      steps.push_back({link->node, level.battery(), level.reserve, link->refill, cost, arc});
      if (link->refill) level = tank_.refilled(level);
    }
    return steps;
  }

 private:
  static constexpr std::uint32_t kNoParent = UINT32_MAX;

  struct Link {
    Node node;
    std::uint32_t parent;  // Into settled_.
    std::uint32_t arc;
    bool refill;
  };

  struct Label {
    Amount key;
    Amount cost;
    Level level;
    Link link;

    // Of equal keys, one that beats another must leave first.
    [[nodiscard]] bool goes_after(const Label& other) const {
      if (key != other.key) return key > other.key;
      if (level.total != other.level.total) return level.total < other.level.total;
      if (level.reserve != other.level.reserve) return level.reserve < other.level.reserve;
      return cost < other.cost;
    }
  };

  [[nodiscard]] Amount drain_of(const Hop& hop) const { return tank_.drains ? hop.drain : 0; }

  void expand(const Label& label) {
    const auto parent = static_cast<std::uint32_t>(settled_.size() - 1);
    topology_.for_each_out(label.link.node, [&](const Hop& hop) {
      watch_.tick(4);
      arrive({0,
              capped_sum(label.cost, hop.cost),
              label.level.after(drain_of(hop)),
              {hop.node, parent, hop.arc, false}});
    });
  }

  void arrive(Label label) {
    const Node node = label.link.node;
    if (label.level.total < 0) return report(label, Fate::kOverBudget);
    if (bounds_.cost_ahead[node] == kUnreachable ||
        (tank_.drains && label.level.total < bounds_.drain_ahead[node])) {
      return report(label, Fate::kHopeless);
    }
    const bool can_refill =
        is_station_[node] != 0 && label.level.battery() < tank_.battery && node != trip_.to;
    const bool refill_is_free = trip_.refill_cost == 0 || aim_ == Aim::kMostReserve;
    if (!can_refill || !refill_is_free) enqueue(label);
    if (!can_refill) return;
    label.cost = capped_sum(label.cost, trip_.refill_cost);
    label.level = tank_.refilled(label.level);
    label.link.refill = true;
    enqueue(label);
  }

  void enqueue(Label label) {
    if (fronts_.beats(label.link.node, label.level)) return report(label, Fate::kBeaten);
    label.key = aim_ == Aim::kLeastCost ? bound_of(label) : -label.level.reserve;
    queue_.push(label);
  }

  [[nodiscard]] Amount bound_of(const Label& label) const {
    return capped_sum(label.cost, bounds_.cost_ahead[label.link.node]);
  }

  void report([[maybe_unused]] const Label& label, [[maybe_unused]] Fate fate) const {
    if constexpr (Observing::kActive) {
      std::optional<Node> came_from;
      if (label.link.parent != kNoParent) came_from = settled_[label.link.parent].node;
      observer_(
          LabelJudged{label.link.node, came_from, label.cost, bound_of(label), label.level, fate});
    }
  }

  const Topology& topology_;
  const Trip& trip_;
  Tank tank_;
  const LowerBounds& bounds_;
  Aim aim_;
  Watch& watch_;
  const Observing& observer_;
  Buffer<std::uint8_t> is_station_;
  Fronts fronts_;
  Heap<Label> queue_;
  Buffer<Link> settled_;
};

}  // namespace ration::route
