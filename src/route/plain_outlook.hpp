// The least cost to the goal steers a search. The least drain to a haven (the goal, or a station)
// ends doomed labels.
#pragma once

#include "route/label_search.hpp"
#include "route/sweep.hpp"

namespace ration::route {

template <class Topology>
class PlainOutlook {
 public:
  PlainOutlook(const Topology& topology, Node goal, Watch& watch)
      : topology_(topology), goal_(goal), watch_(watch), costs_(topology, goal, watch) {}

  void heed_havens(const Tank& tank) {
    if (!tank.drains) return;
    havens_.emplace(topology_, goal_, watch_);
    if (tank.battery == 0) return;
    for (const Node station : topology_.stations().list()) havens_->add_target(station);
  }

  Sweep<Topology, ByCost>& costs() { return costs_; }

  Sight look(Node node, Amount total) {
    if (havens_ && total < havens_->distance(node)) return kNoWayOn;
    const Amount ahead = costs_.distance(node);
    return {ahead, ahead};
  }

 private:
  const Topology& topology_;
  Node goal_;
  Watch& watch_;
  Sweep<Topology, ByCost> costs_;
  std::optional<Sweep<Topology, ByDrain>> havens_;
};

}  // namespace ration::route
