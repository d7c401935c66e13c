// A shape's trees and graphs. They have no loop and no repeated edge, and vertices count from 1.
#pragma once

#include "stress/shape/instance.hpp"

namespace ration::shape {

[[nodiscard]] bool can_have(const Part& graph, Amount vertices, Amount edges);

/// Both ends of each edge. The graph must be able to have them.
[[nodiscard]] std::vector<Amount> draw_edges(const Part& graph, Amount vertices, Amount edges,
                                             Style::Order order, Random& random);

/// For what is left of a legal graph: its ends are vertices, and it is connected if it must be.
[[nodiscard]] bool is_legal(const Part& graph, const Value& value);

/// Removes `count` vertices after the first `from`, and numbers the rest again. In a connected
/// graph each is merged into a neighbour.
void remove_vertices(const Part& graph, Value& value, Amount from, Amount count);

}  // namespace ration::shape
