// Resource-based preprocessing (Aneja, Aggarwal and Nair, 1983). Without refills, a node matters
// only if the least drain to it plus the least drain from it fits the budget. A search from each
// end finds this corridor. Once their radii add up to the budget, each goes on only where the other
// has been, so neither covers the network.
#pragma once

#include "route/backward_search.hpp"

namespace ration::route {

class Corridor {
 public:
  Corridor(const GraphTopology& topology, const Trip& trip, Amount budget, LimitGuard& guard)
      : budget_(budget),
        reversed_{topology},
        from_start_(reversed_, trip.from, guard),
        to_goal_(topology, trip.to, guard) {}

  /// Grows until the searches meet. Returns whether the budget is so far above the least drain that
  /// the corridor would be wide and the cheapest path may well fit.
  bool proves_loose() {
    while (size_ == 0 && !is_done()) step();
    return size_ > 0 && budget_ / 3 > capped_sum(from_start_.radius(), to_goal_.radius()) / 2;
  }

  void finish() {
    while (!is_done()) step();
  }

  /// Whether `node` is inside. Like all below, it needs `finish`.
  bool operator()(Node node, Amount /*distance*/) const {
    return fits(from_start_.at_least(node), drain_ahead(node));
  }
  [[nodiscard]] Amount drain_ahead(Node node) const { return to_goal_.at_least(node); }
  [[nodiscard]] Walk thriftiest_walk(const Trip& trip) const {
    return to_goal_.walk(trip.from, trip.to);
  }
  /// The nodes inside, roughly.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  [[nodiscard]] bool is_done() const { return from_start_.is_done() && to_goal_.is_done(); }
  [[nodiscard]] bool fits(Amount before, Amount after) const {
    return static_cast<std::uint64_t>(before) + static_cast<std::uint64_t>(after) <=
           static_cast<std::uint64_t>(budget_);
  }

  void step() {
    const bool goal_is_behind = to_goal_.expansions() < from_start_.expansions();
    if (from_start_.is_done() || (goal_is_behind && !to_goal_.is_done())) {
      step(to_goal_, from_start_);
    } else {
      step(from_start_, to_goal_);
    }
  }

  template <class Own, class Other>
  void step(Own& own, const Other& other) {
    own.step([&](Node node, Amount drain) {
      const Amount rest = other.at_least(node);
      size_ += (rest < other.radius() ? 1 : 0) & (fits(drain, rest) ? 1 : 0);
      return fits(drain, rest);
    });
  }

  Amount budget_;
  Reversed<GraphTopology> reversed_;
  BackwardSearch<Reversed<GraphTopology>, ByDrain> from_start_;
  BackwardSearch<GraphTopology, ByDrain> to_goal_;
  std::size_t size_ = 0;
};

}  // namespace ration::route
