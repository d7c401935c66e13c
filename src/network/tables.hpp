// Route's tables.
#pragma once

#include "network/route_file.hpp"

namespace ration {

constexpr std::string_view kRouteRoles =
    "from to cost drain reverse_cost battery charge reserve refill_cost tradeoff time_limit "
    "memory_limit ";

/// A row per arc: from, to, cost, and perhaps drain and the cost back. Throws InputError.
[[nodiscard]] RouteFile read_edge_list(const TableReader& read, const ReadingOptions& options,
                                       Notes& notes);

/// Nodes go by their numbers, from 1.
[[nodiscard]] std::string write_edge_list(const Graph& graph);

/// A row per trip: from, to, and perhaps any option of a trip. What a row leaves empty comes from
/// `defaults`. Adds its columns to those that `file` lists. Throws InputError.
[[nodiscard]] Queries read_queries(const TableReader& read, RouteFile& file,
                                   const WrittenTrip& defaults, ReadingOptions options,
                                   Notes& notes);

}  // namespace ration
