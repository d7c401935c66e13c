// Labels reach a node in order of cost, so a new one is beaten if any earlier one had as much
// reserve and as much in total. Each node keeps its unbeaten levels as a staircase.
#pragma once

#include <cstdint>

#include "route/node_map.hpp"
#include "route/tank.hpp"

namespace ration::route {

class Fronts {
 public:
  /// Without `both_matter`, the total alone decides.
  Fronts(std::size_t nodes, bool both_matter, Watch& watch);

  [[nodiscard]] bool beats(Node node, Level level) const {
    if (level.total > best_[node].most_total) return false;
    return !stairs_ || staircase_beats(node, level);
  }

  /// `level` must be unbeaten. Returns whether the last one at this node had the same cost.
  bool add(Node node, Level level, Amount cost) {
    Best& best = best_.edit(node);
    best.most_total = std::max(best.most_total, level.total);
    if (stairs_) add_to_staircase(node, level);
    return std::exchange(best.last_cost, cost) == cost;
  }

 private:
  struct Best {
    Amount most_total;
    Amount last_cost;
  };

  struct Staircase {  // In levels_, by rising reserve and falling total.
    std::size_t begin;
    std::uint32_t size;
    std::uint32_t capacity;
  };

  [[nodiscard]] bool staircase_beats(Node node, Level level) const;
  void add_to_staircase(Node node, Level level);

  NodeMap<Best> best_;
  std::optional<NodeMap<Staircase>> stairs_;
  Buffer<Level> levels_;
};

}  // namespace ration::route
