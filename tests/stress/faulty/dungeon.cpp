// Faulty solutions of dungeon, with the fault that argv[1] names.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct Village {
  long attack, population;
};

struct Search {
  std::string fault;
  std::vector<Village> villages{};
  bool strict = fault == "strict-budget";
  bool revisits = fault == "revisit";
  bool carries = fault != "no-carry";
  bool overflows = fault == "overflow";

  [[nodiscard]] long in_order(std::size_t next, long health, long carried) const {
    if (next == villages.size()) return 0;
    const long damage = villages[next].attack + (carries ? carried : 0);
    const long skipped = in_order(next + 1, health, carried);
    if (damage > health - (strict ? 1 : 0)) return skipped;
    const long fought =
        villages[next].population + in_order(next + (revisits ? 0 : 1), health - damage, damage);
    return std::max(skipped, overflows ? static_cast<std::uint16_t>(fought) : fought);
  }

  [[nodiscard]] long in_any_order(unsigned visited, long health, long carried) const {
    long best = 0;
    for (std::size_t next = 0; next < villages.size(); ++next) {
      const long damage = carried + villages[next].attack;
      if ((visited >> next & 1U) != 0 || damage > health) continue;
      best = std::max(best, villages[next].population +
                                in_any_order(visited | 1U << next, health - damage, damage));
    }
    return best;
  }

  [[nodiscard]] long weakest_first(long health) const {
    long carried = 0;
    long freed = 0;
    for (const Village& village : villages) {
      health -= carried += village.attack;
      if (health >= 0) freed += village.population;
    }
    return freed;
  }
};

}  // namespace

int main(int count, char** words) {
  Search search{count > 1 ? words[1] : ""};
  std::size_t size = 0;
  long health = 0;
  std::cin >> size >> health;
  search.villages.resize(size);
  for (Village& village : search.villages) std::cin >> village.attack;
  for (Village& village : search.villages) std::cin >> village.population;
  if (search.fault == "array-one-short" && size == 20) search.villages.pop_back();
  if (search.fault != "input-order") {
    std::sort(search.villages.begin(), search.villages.end(),
              [](const Village& left, const Village& right) { return left.attack < right.attack; });
  }
  if (search.fault == "every-order") {
    std::cout << search.in_any_order(0, health, 0) << '\n';
  } else {
    std::cout << (search.fault == "greedy-cost" ? search.weakest_first(health)
                                                : search.in_order(0, health, 0))
              << '\n';
  }
}
