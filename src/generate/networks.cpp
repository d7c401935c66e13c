#include "generate/networks.hpp"

#include <algorithm>
#include <numeric>

#include "core/random.hpp"

namespace ration {
namespace {

/// Smooth heights from 0 to 255: random ones on a coarse lattice, blended in between.
class Hills {
 public:
  Hills(std::size_t side, Random& random) : width_(side / kSpan + 2), heights_(width_ * width_) {
    for (std::size_t& height : heights_) height = random.next() % 256;
  }

  [[nodiscard]] std::size_t at(std::size_t row, std::size_t column) const {
    const std::size_t* above = &heights_[row / kSpan * width_ + column / kSpan];
    const auto blend = [](std::size_t first, std::size_t second, std::size_t position) {
      return (first * (kSpan - position % kSpan) + second * (position % kSpan)) / kSpan;
    };
    return blend(blend(above[0], above[1], column), blend(above[width_], above[width_ + 1], column),
                 row);
  }

 private:
  static constexpr std::size_t kSpan = 8;

  std::size_t width_;
  std::vector<std::size_t> heights_;
};

class Components {
 public:
  explicit Components(std::size_t nodes) : parents_(nodes) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  /// Whether the two were apart.
  bool join(Node one, Node other) {
    one = root(one);
    other = root(other);
    parents_[std::max(one, other)] = std::min(one, other);
    return one != other;
  }

 private:
  Node root(Node node) {
    while (parents_[node] != node) node = parents_[node] = parents_[parents_[node]];
    return node;
  }

  std::vector<Node> parents_;
};

struct RoadClass {
  std::size_t every;  // Lines of the lattice.
  Amount speed;
  Amount thirst;
};

constexpr std::array kRoadClasses{RoadClass{64, 110, 150}, RoadClass{12, 65, 112},
                                  RoadClass{1, 35, 100}};

const RoadClass& class_of_line(std::size_t line) {
  return *std::find_if(kRoadClasses.begin(), kRoadClasses.end(),
                       [&](const RoadClass& road) { return line % road.every == road.every / 2; });
}

}  // namespace

std::string generate_map(std::size_t side, std::uint64_t seed) {
  Random random(seed);
  const Hills hills(side, random);
  std::string map;
  map.reserve(side * (side + 1));
  for (std::size_t row = 0; row < side; ++row) {
    for (std::size_t column = 0; column < side; ++column) {
      const auto digit =
          static_cast<char>('1' + hills.at(row, column) * hills.at(row, column) / 7300);
      map += random.one_in(7) ? '#' : random.one_in(60) ? 'U' : digit == '1' ? '.' : digit;
    }
    map += '\n';
  }
  for (std::size_t row = 0, column = 0; row + column < 2 * side - 2;) {
    ++(column + 1 == side || (row + 1 < side && random.one_in(2)) ? row : column);
    char& cell = map[row * (side + 1) + column];
    if (cell == '#') cell = '.';
  }
  map.front() = 'S';
  map[map.size() - 2] = 'E';
  return map;
}

Graph generate_roads(std::size_t nodes, std::uint64_t seed) {
  Random random(seed);
  std::size_t width = 1;
  while (width * width < nodes) ++width;
  Graph graph{nodes};
  Components components(nodes);
  // First the main roads and some lanes, then just the lanes that join what is still apart.
  for (const bool mending : {false, true}) {
    const auto build = [&](Node from, std::size_t to, std::size_t line) {
      const RoadClass& road = class_of_line(line);
      if (to >= nodes || (!mending && road.every == 1 && random.between(1, 100) > 52)) return;
      if (!components.join(from, static_cast<Node>(to)) && mending) return;
      const Amount metres = random.between(60, 400);
      const Amount tenths = metres * 36 / (road.speed + random.between(-5, 5));
      const Amount energy = metres * road.thirst / 100;
      const Amount climb = random.between(-energy / 8, energy / 8);
      graph.arcs.push_back({from, static_cast<Node>(to), tenths, energy + climb});
      graph.arcs.push_back({static_cast<Node>(to), from, tenths, energy - climb});
    };
    for (Node node = 0; node < nodes; ++node) {
      if ((node + 1) % width != 0) build(node, node + 1, node / width);
      build(node, node + width, node % width);
    }
  }
  for (Node node = 0; node < nodes; ++node) {
    if (random.one_in(200)) graph.stations.push_back(node);
  }
  return graph;
}

}  // namespace ration
