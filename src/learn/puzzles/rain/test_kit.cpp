// Rain's kinds of input. On a uniform map health nearly always covers the straight way, and the
// umbrellas never matter. So most kinds have a far exit, and the least health that survives.
#include <algorithm>
#include <set>

#include "learn/puzzles/rain/hops.hpp"
#include "learn/puzzles/rain/test_kit.hpp"

namespace ration {
namespace {

using rain::Map;

/// Adds umbrellas on free cells, in rows and columns below `within`.
void scatter_umbrellas(Random& random, Map& map, Amount count, Amount within) {
  std::set<Node> taken{map.start, map.exit};
  while (static_cast<Amount>(taken.size()) < count + 2) {
    const Amount row = random.between(0, within - 1);
    taken.insert(map.cell(row, random.between(0, within - 1)));
  }
  taken.erase(map.start);
  taken.erase(map.exit);
  map.umbrellas.assign(taken.begin(), taken.end());
}

Map any_map(Random& random, Amount size, Amount umbrellas, Amount least_distance) {
  Map map{size, 1, random.between(1, size)};
  do {
    map.start = static_cast<Node>(random.between(0, size * size - 1));
    map.exit = static_cast<Node>(random.between(0, size * size - 1));
  } while (map.distance(map.start, map.exit) < least_distance);
  scatter_umbrellas(random, map, umbrellas, size);
  return map;
}

Map with_least_health(Map map, Amount missing = 0) {
  map.health = std::max<Amount>(rain::least_health(map) - missing, 1);
  return map;
}

/// Two ways lead to the last umbrella: straight, or longer but drier by way of another one, which
/// is just used up on arrival. The exit is so far that health matters.
Map two_ways_map(Random& random, Amount size) {
  const auto make = [&] {
    Map map = any_map(random, size, 2, 2);
    map.durability = map.distance(map.umbrellas[0], map.umbrellas[1]);
    return map;
  };
  return steer(1000, make, [](const Map& map) {
    const auto from_start = [&](Node cell) { return map.distance(map.start, cell); };
    const auto [near, last] = std::minmax(map.umbrellas[0], map.umbrellas[1], [&](Node a, Node b) {
      return from_start(a) < from_start(b);
    });
    return from_start(near) < from_start(last) &&
           from_start(last) < from_start(near) + map.durability &&
           map.durability < map.distance(last, map.exit) &&
           map.distance(last, map.exit) < map.distance(near, map.exit);
  });
}

Map tight_map(Random& random, Amount size) {
  if (size > 4 && random.one_in(5)) return with_least_health(two_ways_map(random, size));
  const Amount umbrellas = random.between(1, std::min(size, Rain::kUmbrellas.most));
  Map map = any_map(random, size, umbrellas, random.one_in(4) ? 2 : size);
  if (random.one_in(3)) map.durability = random.between(1, 2 * size);
  return with_least_health(map, random.one_in(5) ? 1 : 0);
}

Map tiny_map(Random& random, Amount size) {
  Map map = any_map(random, size, random.between(0, 3), 1);
  map.health = random.between(1, 4);
  return map;
}

Map detour_map(Random& random, Amount size) {
  return steer(
      steering_tries(size), [&] { return tight_map(random, size); },
      [](const Map& map) { return right_answer<Rain>(map) > map.distance(map.start, map.exit); });
}

/// A staircase from corner to corner, on which each umbrella just reaches the next.
Map chain_map(Random& random, Amount size) {
  const Amount length = 2 * (size - 1);
  const Amount count = std::min(Rain::kUmbrellas.most, length - 1);
  Map map{size, 1, std::max<Amount>(length / (count + 1), 1)};
  const bool mirrored = random.one_in(2);
  const bool reversed = random.one_in(2);
  const auto along = [&](Amount moves) {
    if (reversed) moves = length - moves;
    return map.cell(moves / 2, mirrored ? size - 1 - (moves + 1) / 2 : (moves + 1) / 2);
  };
  map.start = along(0);
  map.exit = along(length);
  for (Amount rank = 1; rank <= count; ++rank)
    map.umbrellas.push_back(along(length - rank * map.durability));
  std::sort(map.umbrellas.begin(), map.umbrellas.end());
  return with_least_health(map);
}

Map edge_map(Random& random, Amount size) {
  Map map = any_map(random, size, 0, 1);
  std::vector<Node> corners{0, map.cell(0, size - 1), map.cell(size - 1, 0),
                            map.cell(size - 1, size - 1)};
  random.shuffle(corners);
  map.start = corners[0];
  map.exit = corners[1];
  scatter_umbrellas(random, map, random.one_of({0, Rain::kUmbrellas.most}), size);
  map.health = random.one_of({1, Rain::kHealth.most, Rain::kHealth.most});
  map.durability = random.one_of({1, Rain::kDurability.most});
  return map;
}

/// From corner to corner, with the numbers N, H, D and the count of umbrellas.
Map map_at_bounds(const std::vector<Amount>& numbers) {
  Map map{numbers[0], numbers[1], numbers[2]};
  map.exit = map.cell(map.size - 1, map.size - 1);
  for (Node cell = 1; cell <= numbers[3]; ++cell) map.umbrellas.push_back(cell);
  return map;
}

/// The umbrellas can be taken in any order, and the exit is just out of reach.
Map slow_map(Random& random, Amount size) {
  Map map{size, 1, random.between(size / 2, size)};
  map.exit = map.cell(size - 1, size - 1);
  scatter_umbrellas(random, map, Rain::kUmbrellas.most, std::max<Amount>(size / 4, 4));
  return with_least_health(map, 1);
}

Map uniform_map(Random& random, Amount size) {
  Map map = any_map(random, size, random.between(0, Rain::kUmbrellas.most), 1);
  map.health = random.between(1, Rain::kHealth.most);
  map.durability = random.between(1, Rain::kDurability.most);
  return map;
}

}  // namespace

TestKit<Rain::Input> test_kit(Rain /*puzzle*/) {
  using Role = KindRole;
  const auto mistakes = rain::known_mistakes();
  const auto trap = [&](std::string_view key, std::string_view about, Amount least_size) {
    const auto mistake = std::find_if(mistakes.begin(), mistakes.end(),
                                      [&](const auto& known) { return known.key == key; });
    return trap_for(*mistake, tight_map, about, least_size, 7, right_answer<Rain>);
  };
  const auto least = [](Amount missing) {
    return [missing](Random& random, Amount size) {
      return with_least_health(tight_map(random, size), missing);
    };
  };
  return {
      Rain::kSize,
      {"4 10 4\nS..U\n....\n....\n...E\n", "4 2 6\nS..U\n....\n....\n...E\n",
       "4 3 3\nS..U\n....\n....\n...E\n"},
      edges_of<Map>({Rain::kSize, Rain::kHealth, Rain::kDurability, Rain::kUmbrellas},
                    map_at_bounds),
      {{"least-health", "the least health that survives", Role::kSmall, 4, 7, least(0)},
       {"one-short", "one health less than that", Role::kSmall, 4, 7, least(1)},
       trap("mark-sum", "a later walker with more health, though less in total, must go on", 6),
       trap("mark-health", "a later walker with a better umbrella must go on", 4),
       trap("mark-durability", "a later walker with more health must go on", 5),
       trap("dry-start", "the way leads back through the start, where it rains", 4),
       trap("long-umbrella", "one more durability would change the answer", 4),
       {"detour", "the straight way dies, and a longer one does not", Role::kSmall, 4, 8,
        detour_map},
       {"tiny", "a small map with small numbers", Role::kSmall, 4, 5, tiny_map},
       {"chain", "all ten umbrellas are needed", Role::kSmall, 12, 14, chain_map},
       {"slow", "stalls a search over orders of umbrellas, or over cells", Role::kSlow, 500, 500,
        slow_map},
       {"last", "the largest map, with all ten umbrellas needed", Role::kLarge, 500, 500,
        chain_map},
       {"edges", "corners, and numbers at their official bounds", Role::kLarge, 499, 500, edge_map},
       {"small-edges", "the same on the smallest map", Role::kLarge, 4, 4, edge_map},
       {"medium", "a tight map of middling size", Role::kLarge, 9, 60, tight_map},
       {"uniform", "every number uniform within its bounds", Role::kOnRequest, 4, 500,
        uniform_map}},
      mistakes,
      tight_map,
      rain::simpler_maps};
}

}  // namespace ration
