// Without refills, a node matters only if the least drain to it plus the least drain from it fits
// the budget. Two sweeps find those nodes. Once their radii add up to the budget, each goes on only
// where the other has been, so neither covers the network.
#pragma once

#include "route/sweep.hpp"

namespace ration::route {

class Corridor {
 public:
  Corridor(const GraphTopology& topology, const Trip& trip, Amount budget, Watch& watch)
      : budget_(budget),
        reversed_{topology},
        from_start_(reversed_, trip.from, watch),
        to_goal_(topology, trip.to, watch) {}

  /// Grows until the sweeps meet. Returns whether the budget is so far above the least drain that
  /// the corridor would be wide and the cheapest path may well fit.
  bool proves_loose() {
    while (!has_met_ && !is_done()) step();
    return has_met_ && budget_ / 3 > capped_sum(from_start_.radius(), to_goal_.radius()) / 2;
  }

  void finish() {
    while (!is_done()) step();
  }

  /// Whether `node` is inside. Like all below, it needs `finish`.
  bool operator()(Node node) const { return fits(from_start_.at_least(node), drain_ahead(node)); }
  [[nodiscard]] Amount drain_ahead(Node node) const { return to_goal_.at_least(node); }
  [[nodiscard]] Walk thriftiest_walk(Node start) const { return to_goal_.walk_from(start); }
  /// The nodes inside, roughly.
  [[nodiscard]] std::size_t size() const { return size_; }

 private:
  [[nodiscard]] bool is_done() const { return from_start_.is_done() && to_goal_.is_done(); }
  [[nodiscard]] bool fits(Amount before, Amount after) const {
    return before <= budget_ && after <= budget_ - before;
  }

  [[gnu::flatten]] void step() {
    from_start_.step(
        [&](Node node) { return admit(from_start_.radius(), to_goal_, node); });
    to_goal_.step([&](Node node) { return admit(to_goal_.radius(), from_start_, node); });
  }

  template <class Other>
  bool admit(Amount drain, const Other& other, Node node) {
    const Amount rest = other.at_least(node);
    if (!fits(drain, rest)) return false;
    if (rest < other.radius()) {
      has_met_ = true;
      ++size_;
    }
    return true;
  }

  Amount budget_;
  Reversed<GraphTopology> reversed_;
  Sweep<Reversed<GraphTopology>, ByDrain> from_start_;
  Sweep<GraphTopology, ByDrain> to_goal_;
  bool has_met_ = false;
  std::size_t size_ = 0;
};

}  // namespace ration::route
