#include "learn/explain/cell_search.hpp"

#include <algorithm>
#include <array>
#include <deque>

namespace ration::explain {
namespace {

std::vector<Node> cells_around(Node cell, const rain::Map& map) {
  constexpr std::array<std::pair<Amount, Amount>, 4> kWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
  std::vector<Node> cells;
  for (const auto& [down, right] : kWays) {
    const Amount row = map.row(cell) + down;
    const Amount column = map.column(cell) + right;
    if (std::min(row, column) >= 0 && std::max(row, column) < map.size)
      cells.push_back(map.cell(row, column));
  }
  return cells;
}

}  // namespace

CellWalker CellWalker::moved_to(Node cell, const rain::Map& map) const {
  CellWalker next = *this;
  if (map.umbrella_at(cell) && std::find(path.begin(), path.end(), cell) == path.end())
    next.durability = map.durability;
  if (cell != map.exit) --(next.durability > 0 ? next.durability : next.health);
  next.path.push_back(cell);
  return next;
}

CellSearch::CellSearch(const rain::Map& map, VisitedMark mark)
    : marks(static_cast<std::size_t>(map.size * map.size)) {
  std::deque<CellWalker> queue{{{map.start}, map.health, 0}};
  marks[map.start].push_back(queue.front());
  for (; !queue.empty(); queue.pop_front()) {
    for (const Node cell : cells_around(queue.front().path.back(), map)) {
      const CellWalker walker = queue.front().moved_to(cell, map);
      if (cell == map.exit) {
        answer = walker.moves();
        return;
      }
      const auto blocks = [&](const CellWalker& earlier) {
        return seems_as_good(earlier, walker, mark);
      };
      if (walker.health == 0 || std::any_of(marks[cell].begin(), marks[cell].end(), blocks))
        continue;
      marks[cell].push_back(walker);
      queue.push_back(walker);
    }
  }
}

}  // namespace ration::explain
