#include "route/ch_potentials.hpp"

namespace ration::route {

ChPotentials::ChPotentials(const Hierarchy& hierarchy, Node goal, const Resources& resources,
                           bool can_refill, LimitGuard& guard)
    : hierarchy_(hierarchy),
      drains_(resources.drains),
      can_refill_(can_refill),
      guard_(guard),
      slots_(guard, hierarchy.tree.order.size(), kUnknown),
      known_(guard),
      climbed_(guard) {
  const Elimination& tree = hierarchy.tree;
  climb_from(goal);
  known_[0] = {};
  for (const Node node : climbed_) {
    const Elimination::Place& place = tree.places[node];
    const MetricVector below = known_[slots_[node]];
    guard.tick(place.end - place.begin);
    for (std::uint32_t edge = place.begin; edge < place.end; ++edge) {
      known_[slots_[tree.later[edge]]].lower_to_sum(hierarchy.down[edge], below);
    }
  }
  descend();
}

void ChPotentials::climb_from(Node node) {
  for (; node != kNoNode && slots_[node] == kUnknown; node = hierarchy_.tree.places[node].parent) {
    slots_.edit(node) = static_cast<std::uint32_t>(known_.size());
    known_.push_back(MetricVector::far());
    climbed_.push_back(node);
  }
}

void ChPotentials::descend() {
  const Elimination& tree = hierarchy_.tree;
  for (; !climbed_.empty(); climbed_.pop_back()) {
    const Elimination::Place& place = tree.places[climbed_.back()];
    MetricVector metrics = known_[slots_[climbed_.back()]];
    guard_.tick(place.end - place.begin);
    for (std::uint32_t edge = place.begin; edge < place.end; ++edge) {
      metrics.lower_to_sum(hierarchy_.up[edge], known_[slots_[tree.later[edge]]]);
    }
    known_[slots_[climbed_.back()]] = metrics;
  }
}

void ChPotentials::work_out(Node node) {
  climb_from(node);
  descend();
}

}  // namespace ration::route
