// Labels reach a node in order of cost, so a new one is beaten if any earlier one had as much
// reserve and as much in total. Each node keeps its unbeaten levels as a staircase.
#pragma once

#include <cstdint>

#include "core/buffer.hpp"
#include "route/tank.hpp"

namespace ration::route {

class Fronts {
 public:
  Fronts(std::size_t nodes, const Tank& tank, Watch& watch);

  [[nodiscard]] bool beats(Node node, Level level) const {
    if (level.total > most_total_[node]) return false;
    return stairs_.empty() || staircase_beats(node, level);
  }

  /// `level` must be unbeaten.
  void add(Node node, Level level) {
    most_total_[node] = std::max(most_total_[node], level.total);
    if (!stairs_.empty()) add_to_staircase(node, level);
  }

 private:
  struct Staircase {  // In levels_, by rising reserve and falling total.
    std::size_t begin;
    std::uint32_t size;
    std::uint32_t capacity;
  };

  [[nodiscard]] bool staircase_beats(Node node, Level level) const;
  void add_to_staircase(Node node, Level level);

  Buffer<Amount> most_total_;
  Buffer<Staircase> stairs_;  // Empty without a battery or without a reserve: the total says all.
  Buffer<Level> levels_;
};

}  // namespace ration::route
