#include "route/hierarchy_outlook.hpp"

namespace ration::route {

HierarchyOutlook::HierarchyOutlook(const Hierarchy& hierarchy, Node goal, const Tank& tank,
                                   bool can_refill, Watch& watch)
    : hierarchy_(hierarchy),
      drains_(tank.drains),
      can_refill_(can_refill),
      watch_(watch),
      slots_(watch, hierarchy.tree.order.size(), kUnknown),
      known_(watch),
      climbed_(watch) {
  const Elimination& tree = hierarchy.tree;
  climb_from(goal);
  known_[0] = {};
  for (const Node node : climbed_) {
    const Elimination::Place& place = tree.places[node];
    const Lanes below = known_[slots_[node]];
    watch.tick(place.end - place.begin);
    for (std::uint32_t edge = place.begin; edge < place.end; ++edge) {
      known_[slots_[tree.later[edge]]].lower_to_sum(hierarchy.down[edge], below);
    }
  }
  descend();
}

void HierarchyOutlook::climb_from(Node node) {
  for (; node != kNoNode && slots_[node] == kUnknown; node = hierarchy_.tree.places[node].parent) {
    slots_.edit(node) = static_cast<std::uint32_t>(known_.size());
    known_.push_back(Lanes::far());
    climbed_.push_back(node);
  }
}

void HierarchyOutlook::descend() {
  const Elimination& tree = hierarchy_.tree;
  for (; !climbed_.empty(); climbed_.pop_back()) {
    const Elimination::Place& place = tree.places[climbed_.back()];
    Lanes lanes = known_[slots_[climbed_.back()]];
    watch_.tick(place.end - place.begin);
    for (std::uint32_t edge = place.begin; edge < place.end; ++edge) {
      lanes.lower_to_sum(hierarchy_.up[edge], known_[slots_[tree.later[edge]]]);
    }
    known_[slots_[climbed_.back()]] = lanes;
  }
}

void HierarchyOutlook::work_out(Node node) {
  climb_from(node);
  descend();
}

}  // namespace ration::route
