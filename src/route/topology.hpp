// The searches are generic over a topology: a class with `nodes()`, `stations()`, and
// `for_each_out` and `for_each_in`, which call a visitor with each Hop of a node.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/buffer.hpp"
#include "ration/network.hpp"

namespace ration::route {

struct Hop {
  Node node;  ///< The other end.
  std::uint32_t arc;
  Amount cost;
  Amount drain;
};

/// A graph's arcs, grouped by the node they leave and again by the node they enter.
class GraphTopology {
 public:
  GraphTopology(const Graph& graph, Watch& watch);

  [[nodiscard]] std::size_t nodes() const { return graph_.nodes; }
  [[nodiscard]] const std::vector<Node>& stations() const { return graph_.stations; }
  [[nodiscard]] static std::optional<std::uint32_t> arc_index(const Hop& hop) { return hop.arc; }

  template <class Visit>
  void for_each_out(Node node, Visit visit) const {
    out_.for_each(node, visit);
  }
  template <class Visit>
  void for_each_in(Node node, Visit visit) const {
    in_.for_each(node, visit);
  }

 private:
  struct Adjacency {
    Adjacency(const Graph& graph, Node Arc::*own_end, Node Arc::*other_end, Watch& watch);

    template <class Visit>
    void for_each(Node node, Visit visit) const {
      const Hop* end = hops.begin() + first[node + 1];
      for (const Hop* hop = hops.begin() + first[node]; hop != end; ++hop) visit(*hop);
    }

    Buffer<std::uint32_t> first;
    Buffer<Hop> hops;
  };

  const Graph& graph_;
  Adjacency out_;
  Adjacency in_;
};

/// A grid's moves, worked out when asked for. A hop's `arc` is its direction.
class GridTopology {
 public:
  GridTopology(const Grid& grid, Watch& /*watch*/) : grid_(grid) {}

  [[nodiscard]] std::size_t nodes() const { return grid_.rows * grid_.columns; }
  [[nodiscard]] const std::vector<Node>& stations() const { return grid_.stations; }
  [[nodiscard]] static std::optional<std::uint32_t> arc_index(const Hop& /*hop*/) { return {}; }

  template <class Visit>
  void for_each_out(Node node, Visit visit) const {
    for_each_neighbour(node, [&](Node next, std::uint32_t direction, Amount length) {
      visit(Hop{next, direction, length * ground(next), length * ground(next)});
    });
  }
  template <class Visit>
  void for_each_in(Node node, Visit visit) const {
    if (ground(node) == Grid::kWall) return;
    for_each_neighbour(node, [&](Node next, std::uint32_t direction, Amount length) {
      visit(Hop{next, direction, length * ground(node), length * ground(node)});
    });
  }

 private:
  [[nodiscard]] Amount ground(Node node) const {
    return grid_.ground.empty() ? 1 : grid_.ground[node];
  }

  template <class Visit>
  void for_each_neighbour(Node node, Visit visit) const {
    const auto columns = static_cast<Node>(grid_.columns);
    const Node column = node % columns;
    // Clockwise from up, so that two neighbours in the list flank a diagonal.
    const std::array<Node, 4> sides{node - columns, node + 1, node + columns, node - 1};
    std::array<bool, 4> open{node >= columns, column + 1 < columns,
                             std::size_t{node} + columns<nodes(), column> 0};
    for (std::uint32_t side = 0; side < 4; ++side) {
      open[side] = open[side] && ground(sides[side]) != Grid::kWall;
      if (open[side]) visit(sides[side], side, grid_.straight);
    }
    if (grid_.diagonal == 0) return;
    for (std::uint32_t side = 0; side < 4; ++side) {
      const std::uint32_t next = (side + 1) % 4;
      const Node corner = sides[side] + sides[next] - node;
      if (open[side] && open[next] && ground(corner) != Grid::kWall) {
        visit(corner, 4 + side, grid_.diagonal);
      }
    }
  }

  const Grid& grid_;
};

}  // namespace ration::route
