// Faulty solutions of rain: a breadth-first search over cells, with the fault that argv[1] names.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

namespace {

struct Walker {
  int row, column, health, durability, moves;
};

struct Search {
  std::string fault;
  int size = 0;
  int health = 0;
  int fresh = 0;
  std::vector<std::string> rows{};
  std::vector<std::vector<Walker>> marks{};

  [[nodiscard]] bool beats(const Walker& mark, const Walker& walker) const {
    const bool in_health = mark.health >= walker.health;
    const bool in_sum = mark.health + mark.durability >= walker.health + walker.durability;
    if (fault == "mark-flag") return true;
    if (fault == "mark-health") return in_health;
    if (fault == "mark-durability") return mark.durability >= walker.durability;
    if (fault == "mark-sum") return in_sum;
    return in_health && in_sum;
  }

  bool mark(const Walker& walker) {
    auto& seen = marks[walker.row * size + walker.column];
    if (std::any_of(seen.begin(), seen.end(),
                    [&](const Walker& old) { return beats(old, walker); }))
      return false;
    seen.push_back(walker);
    return true;
  }

  /// Returns whether the walker lives.
  [[nodiscard]] bool enter(char cell, Walker& walker) const {
    if (cell == 'U')
      walker.durability =
          fault == "umbrellas-add-up" ? std::min(walker.durability, fresh) + fresh : fresh;
    const bool dry = (cell == 'E' && fault != "wet-exit") ||
                     (cell == 'S' && fault == "dry-start") ||
                     (cell == 'U' && fault == "long-umbrella");
    if (!dry) --(walker.durability > 0 ? walker.durability : walker.health);
    return walker.health > (fault == "zero-health" ? -1 : 0);
  }

  int from(Walker start) {
    marks.resize(size * size);
    mark(start);
    std::queue<Walker> queue({start});
    constexpr std::array<std::array<int, 2>, 4> kWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    const int bound = fault == "map-one-short" ? std::min(size, 499) : size;
    for (; !queue.empty(); queue.pop()) {
      for (const auto& [down, right] : kWays) {
        Walker next = queue.front();
        next.row += down;
        next.column += right;
        ++next.moves;
        if (std::min(next.row, next.column) < 0 || std::max(next.row, next.column) >= bound)
          continue;
        const char cell = rows[next.row][next.column];
        if (!enter(cell, next)) continue;
        if (cell == 'E') return next.moves;
        if (mark(next)) queue.push(next);
      }
    }
    return -1;
  }
};

}  // namespace

int main(int count, char** words) {
  Search search{count > 1 ? words[1] : ""};
  std::ios::sync_with_stdio(false);
  std::cin >> search.size >> search.health >> search.fresh;
  Walker start{};
  int umbrellas = 0;
  for (int row = 0; row < search.size; ++row) {
    std::cin >> search.rows.emplace_back();
    for (int column = 0; column < search.size; ++column) {
      char& cell = search.rows[row][column];
      if (cell == 'S') start = {row, column, search.health, 0, 0};
      if (cell == 'U' && ++umbrellas == 10 && search.fault == "nine-umbrellas") cell = '.';
    }
  }
  std::cout << search.from(start) << '\n';
}
