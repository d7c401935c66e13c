// With a battery and a reserve, a node keeps labels in three dimensions. If stations refilled the
// reserve too there would be only two, and no walk would cost more. That easier trip is searched
// backward, and tells each label the least that it must still pay.
#pragma once

#include "route/passes.hpp"
#include "route/plain_outlook.hpp"

namespace ration::route {

template <class Topology>
class MergedTankOutlook {
 public:
  MergedTankOutlook(const Quest<Topology>& quest, PlainOutlook<Topology>& forward)
      : forward_(forward),
        reversed_{quest.topology},
        capacity_(quest.tank.battery + quest.tank.start.reserve),
        backward_(reversed_, quest.trip.from, quest.watch),
        search_(reversed_, {quest.trip.to, kNoNode, capacity_, {}, {}, quest.trip.refill_cost},
                backward_, quest.watch),
        latest_(quest.watch, quest.topology.nodes(), kNoParent),
        endings_(quest.watch) {
    backward_.heed_havens(quest.tank);
  }

  /// The cost of the easier trip, or kUnreachable.
  Amount least_cost(Node start, Amount total) {
    while (radius_ != kUnreachable && cheapest_ending(start, total) == kUnreachable) step();
    return cheapest_ending(start, total);
  }

  /// Finds every ending of a walk that costs `target` or less.
  void extend_to(Amount target) {
    while (radius_ <= target) step();
  }

  Sight look(Node node, Amount total) {
    Amount least = cheapest_ending(node, total);
    if (least == kUnreachable && radius_ != kUnreachable) {
      least = std::max<Amount>(radius_ - backward_.costs().distance(node), 0);
    }
    return {forward_.costs().distance(node), least};
  }

 private:
  struct Ending {
    Amount cost;
    Amount need;            // What it drains before its first refill.
    std::uint32_t earlier;  // At the same node: cheaper, and needier.
  };

  void step() {
    if (!search_.advance()) {
      radius_ = kUnreachable;
      return;
    }
    const Label& label = search_.current();
    radius_ = label.key;
    endings_.push_back({label.cost, capacity_ - label.level.total, latest_[label.link.node]});
    latest_.edit(label.link.node) = static_cast<std::uint32_t>(endings_.size() - 1);
  }

  [[nodiscard]] Amount cheapest_ending(Node node, Amount total) const {
    Amount cost = kUnreachable;
    for (std::uint32_t at = latest_[node]; at != kNoParent && endings_[at].need <= total;
         at = endings_[at].earlier) {
      cost = endings_[at].cost;
    }
    return cost;
  }

  PlainOutlook<Topology>& forward_;
  Reversed<Topology> reversed_;
  Amount capacity_;
  PlainOutlook<Reversed<Topology>> backward_;
  LabelSearch<Reversed<Topology>, PlainOutlook<Reversed<Topology>>> search_;
  NodeMap<std::uint32_t> latest_;
  Buffer<Ending> endings_;
  Amount radius_ = 0;
};

template <class Topology>
void search_with_merged_tank(Quest<Topology>& quest, PlainOutlook<Topology>& plain) {
  MergedTankOutlook<Topology> outlook(quest, plain);
  quest.raise_bound(outlook.least_cost(quest.trip.from, quest.tank.start.total));
  search_in_passes(quest, outlook, SIZE_MAX, [&](Amount target) { outlook.extend_to(target); });
}

}  // namespace ration::route
