// Baekjoon 25330. Weaker villages go first in any best order, so after sorting by attack each
// village is simply fought or skipped: at most 2^20 cases.
#include <algorithm>
#include <iostream>
#include <vector>

struct Village {
  int attack;
  int population;
};

int most_freed(const std::vector<Village>& villages, std::size_t next, int health, int carried) {
  if (next == villages.size()) return 0;
  const int damage = carried + villages[next].attack;
  if (damage > health) return 0;  // Every later village hits at least as hard.
  const int fight = most_freed(villages, next + 1, health - damage, damage);
  const int skip = most_freed(villages, next + 1, health, carried);
  return std::max(villages[next].population + fight, skip);
}

int main() {
  int count = 0;
  int health = 0;
  std::cin >> count >> health;
  std::vector<Village> villages(count);
  for (Village& village : villages) std::cin >> village.attack;
  for (Village& village : villages) std::cin >> village.population;
  std::sort(villages.begin(), villages.end(),
            [](const Village& left, const Village& right) { return left.attack < right.attack; });
  std::cout << most_freed(villages, 0, health, 0) << '\n';
}
