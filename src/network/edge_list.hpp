// A table with a row per arc: from, to, cost and perhaps drain.
#pragma once

#include "network/route_file.hpp"

namespace ration {

/// Throws InputError.
[[nodiscard]] RouteFile read_edge_list(const Text& text, std::optional<DecimalMark> mark,
                                       Notes& notes);

/// Nodes go by their numbers, from 1.
[[nodiscard]] std::string write_edge_list(const Graph& graph);

}  // namespace ration
