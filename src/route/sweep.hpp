// Dijkstra's search, backward from its targets, that goes on only as far as it is asked about.
#pragma once

#include "core/exact.hpp"
#include "route/label.hpp"
#include "route/node_map.hpp"
#include "route/topology.hpp"

namespace ration::route {

struct ByCost {
  Amount operator()(const Hop& hop) const { return hop.cost; }
};

struct ByDrain {
  Amount operator()(const Hop& hop) const { return hop.drain; }
};

struct Anywhere {
  bool operator()(Node /*node*/) const { return true; }
};

/// Distances are capped at kPastLimit. The search passes only through nodes that `admits` accepts.
template <class Topology, class Weigh>
class Sweep {
 public:
  Sweep(const Topology& topology, Watch& watch, Weigh weigh = {})
      : topology_(topology),
        watch_(watch),
        weigh_(weigh),
        ways_(watch, topology.nodes(), {kUnreachable, kNoNode, 0}),
        queue_(watch) {}

  Sweep(const Topology& topology, Node target, Watch& watch, Weigh weigh = {})
      : Sweep(topology, watch, weigh) {
    add_target(target);
  }

  /// Only before the first step.
  void add_target(Node node) { offer(node, {0, kNoNode, 0}); }

  [[nodiscard]] const Weigh& weigh() const { return weigh_; }
  [[nodiscard]] bool is_done() const { return radius_ == kUnreachable; }
  /// Distances up to this are final.
  [[nodiscard]] Amount radius() const { return radius_; }
  [[nodiscard]] Amount at_least(Node node) const { return std::min(ways_[node].distance, radius_); }

  /// The distance, or kUnreachable.
  template <class Admits = Anywhere>
  Amount distance(Node node, const Admits& admits = {}) {
    if (ways_[node].distance > radius_) [[unlikely]] {
      reach(node, admits);
    }
    return ways_[node].distance;
  }

  template <class Admits = Anywhere>
  void step(const Admits& admits = {}) {
    if (queue_.empty()) {
      radius_ = kUnreachable;
      return;
    }
    const Entry entry = queue_.pop();
    radius_ = entry.key;
    if (entry.key != ways_[entry.node].distance || !admits(entry.node)) return;
    std::size_t work = 4;
    topology_.for_each_in(entry.node, [&](const Hop& hop) {
      work += 2;
      offer(hop.node, {capped_sum(entry.key, weigh_(hop)), entry.node, hop.arc});
    });
    watch_.tick(work);
  }

  /// A shortest way from a node whose distance is known, refilling wherever it can.
  [[nodiscard]] Walk walk_from(Node node) const {
    Walk walk;
    for (std::uint32_t arc = 0; node != kNoNode; node = ways_[node].next) {
      walk.push_back({node, kNoParent, arc, topology_.stations().has(node)});
      arc = ways_[node].arc;
    }
    return walk;
  }

 private:
  struct Way {
    Amount distance;
    Node next;
    std::uint32_t arc;
  };

  struct Entry {
    Amount key;
    Node node;
  };

  void offer(Node node, const Way& way) {
    if (way.distance >= ways_[node].distance) return;
    ways_.edit(node) = way;
    queue_.push({way.distance, node});
  }

  template <class Admits>
  [[gnu::noinline, gnu::flatten]] void reach(Node node, const Admits& admits) {
    while (ways_[node].distance > radius_) step(admits);
  }

  const Topology& topology_;
  Watch& watch_;
  Weigh weigh_;
  NodeMap<Way> ways_;
  RadixQueue<Entry> queue_;
  Amount radius_ = 0;
};

}  // namespace ration::route
