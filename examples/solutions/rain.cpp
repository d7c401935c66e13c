// Baekjoon 22944. There are no walls, so hop from umbrella to umbrella, fewest moves first. A later
// arrival at an umbrella is worth following only if it has more health than every earlier one.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Spot {
  int row;
  int column;
  char kind;
  int most_health;
};

struct Arrival {
  int moves;
  int health;
  std::size_t spot;
  bool operator<(const Arrival& other) const { return moves > other.moves; }
};

int fewest_moves(std::vector<Spot> spots, int health, int durability) {
  std::priority_queue<Arrival> queue;
  for (std::size_t i = 0; i < spots.size(); ++i) {
    if (spots[i].kind == 'S') queue.push({0, health, i});
  }
  while (!queue.empty()) {
    const Arrival now = queue.top();
    queue.pop();
    Spot& here = spots[now.spot];
    if (now.health <= here.most_health) continue;
    if (here.kind == 'E') return now.moves;
    here.most_health = now.health;
    const int cover = here.kind == 'U' ? durability - 1 : 0;  // It has rained once on the U itself.
    for (std::size_t i = 0; i < spots.size(); ++i) {
      if (spots[i].kind == 'S' || i == now.spot) continue;
      const int moves = std::abs(spots[i].row - here.row) + std::abs(spots[i].column - here.column);
      queue.push({now.moves + moves, now.health - std::max(0, moves - 1 - cover), i});
    }
  }
  return -1;
}

int main() {
  int size = 0;
  int health = 0;
  int durability = 0;
  std::cin >> size >> health >> durability;
  std::vector<Spot> spots;
  for (int row = 0; row < size; ++row) {
    std::string cells;
    std::cin >> cells;
    for (int column = 0; column < size; ++column) {
      if (cells[column] != '.') spots.push_back({row, column, cells[column], 0});
    }
  }
  std::cout << fewest_moves(spots, health, durability) << '\n';
}
