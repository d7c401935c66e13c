// The breadth-first search over cells that most learners write for rain, with a choice of what its
// visited mark keeps. It is plain rather than quick, and meant for small maps.
#pragma once

#include "learn/puzzles/rain/map.hpp"
#include "learn/puzzles/rain/visited_mark.hpp"

namespace ration::explain {

using rain::VisitedMark;

/// A walker on the last cell of its path, after the rain there.
struct CellWalker {
  std::vector<Node> path;
  Amount health;  ///< 0 if it has died.
  Amount durability;

  [[nodiscard]] Amount moves() const { return static_cast<Amount>(path.size()) - 1; }
  /// `cell` is next to the walker's.
  [[nodiscard]] CellWalker moved_to(Node cell, const rain::Map& map) const;
};

struct CellSearch {
  /// Tries the directions in the order up, down, left, right.
  CellSearch(const rain::Map& map, VisitedMark mark);

  Amount answer = -1;
  std::vector<std::vector<CellWalker>> marks;  ///< By cell: the arrivals that went on, in order.
};

}  // namespace ration::explain
