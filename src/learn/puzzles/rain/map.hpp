#pragma once

#include <cstdlib>

#include "ration/route.hpp"

namespace ration::rain {

/// An input of rain. A cell is `row * size + column`.
struct Map {
  Amount size = 0;
  Amount health = 0;
  Amount durability = 0;
  Node start = 0;
  Node exit = 0;
  std::vector<Node> umbrellas{};  ///< In reading order.

  [[nodiscard]] Amount row(Node cell) const { return cell / static_cast<Node>(size); }
  [[nodiscard]] Amount column(Node cell) const { return cell % static_cast<Node>(size); }
  [[nodiscard]] Node cell(Amount row, Amount column) const {
    return static_cast<Node>(row * size + column);
  }
  [[nodiscard]] Amount distance(Node from, Node to) const {
    return std::abs(row(from) - row(to)) + std::abs(column(from) - column(to));
  }

  /// The place in `umbrellas` of the one that lies on `cell`.
  [[nodiscard]] std::optional<std::size_t> umbrella_at(Node cell) const;
};

/// The map as a route problem. Each move pays for the rain on the cell that it leaves, so the exit
/// is dry; a charge of 1 pays for the dry first move, and the last point of health is never spent.
[[nodiscard]] RouteProblem as_route(const Map& map);

/// The walk from the start through `stops`, each leg down or up first and then across, taking every
/// umbrella that it meets. The last stop is the exit.
[[nodiscard]] std::vector<RouteStep> walk_through(const Map& map, const std::vector<Node>& stops);

/// The walker on a cell, after the rain there.
struct Moment {
  Node cell;
  Amount health;
  Amount durability;
  bool took_umbrella;
};

/// A plan in the puzzle's own terms.
[[nodiscard]] std::vector<Moment> moments_of(const Map& map, const std::vector<RouteStep>& plan);

}  // namespace ration::rain
