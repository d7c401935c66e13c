// Route's tables, and the columns that they share.
#pragma once

#include "network/route_file.hpp"
#include "table/header.hpp"

namespace ration {

inline ColumnWish from_column() { return {"from", "source src start origin 출발 "}; }
inline ColumnWish to_column() { return {"to", "target dst end goal destination 도착 "}; }

/// A row per arc: from, to, cost and perhaps drain. Throws InputError.
[[nodiscard]] RouteFile read_edge_list(const TableReader& read, std::optional<DecimalMark> mark,
                                       Notes& notes);

/// Nodes go by their numbers, from 1.
[[nodiscard]] std::string write_edge_list(const Graph& graph);

/// A row per trip: from, to, and perhaps battery and reserve. What a row leaves empty comes from
/// `defaults`. Throws InputError.
[[nodiscard]] Queries read_queries(const TableReader& read, const NodeNames& names,
                                   const WrittenTrip& defaults, std::optional<DecimalMark> mark,
                                   Notes& notes);

}  // namespace ration
