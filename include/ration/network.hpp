#pragma once

#include <cstddef>
#include <cstdint>
#include <variant>
#include <vector>

#include "ration/amount.hpp"

namespace ration {

/// A node's number, from 0. On a grid it is `row * columns + column`.
using Node = std::uint32_t;

/// The most nodes, and the most arcs, that a network may have.
inline constexpr std::size_t kMaxNetworkSize = std::size_t{1} << 30;

struct Arc {
  Node from = 0;
  Node to = 0;
  Amount cost = 0;   ///< In 0..kMaxTotal.
  Amount drain = 0;  ///< In 0..kMaxTotal.
};

/// A directed graph. Loops and parallel arcs are allowed.
struct Graph {
  std::size_t nodes = 0;
  std::vector<Arc> arcs{};
  std::vector<Node> stations{};
};

/// A map of cells, whose arcs are never stored. A move costs and drains the ground of the cell
/// entered, times `straight` or `diagonal`.
struct Grid {
  static constexpr std::uint8_t kWall = 255;

  std::size_t rows = 0;
  std::size_t columns = 0;
  std::vector<std::uint8_t> ground{};  ///< Row by row. Empty means 1 everywhere.
  std::vector<Node> stations{};
  Amount straight = 1;
  Amount diagonal = 0;  ///< 0 forbids diagonal moves. They never cut the corner of a wall.
};

using Network = std::variant<Graph, Grid>;

}  // namespace ration
