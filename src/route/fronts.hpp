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
    if (level.total > most_total_[node]) return false;
    return !stairs_ || staircase_beats(node, level);
  }

  /// `level` must be unbeaten.
  void add(Node node, Level level) {
    Amount& most = most_total_.edit(node);
    most = std::max(most, level.total);
    if (stairs_) add_to_staircase(node, level);
  }

 private:
  struct Staircase {  // In levels_, by rising reserve and falling total.
    std::size_t begin;
    std::uint32_t size;
    std::uint32_t capacity;
  };

  [[nodiscard]] bool staircase_beats(Node node, Level level) const;
  void add_to_staircase(Node node, Level level);

  NodeMap<Amount> most_total_;
  std::optional<NodeMap<Staircase>> stairs_;
  Buffer<Level> levels_;
};

}  // namespace ration::route
