// Sturtevant's grid benchmarks: a .map of terrain, and a .scen of trips on it.
#pragma once

#include "network/route_file.hpp"

namespace ration {

[[nodiscard]] bool looks_like_map(const Text& text);
[[nodiscard]] bool looks_like_scenario(const Text& text);

/// Eight neighbours, with no cutting of corners. Each throws InputError.
[[nodiscard]] RouteFile read_map(const Text& text);
[[nodiscard]] std::vector<WrittenTrip> read_scenario(const Text& text, const Network& network,
                                                     const WrittenTrip& defaults);

/// The map that a scenario's first trip names, without its folder.
[[nodiscard]] std::string map_of_scenario(const Text& text);

}  // namespace ration
