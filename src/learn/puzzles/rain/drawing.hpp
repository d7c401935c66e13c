// Rain's map and route, for people.
#pragma once

#include "learn/puzzles/rain/map.hpp"
#include "learn/texts/texts.hpp"
#include "render/document.hpp"

namespace ration::rain {

inline constexpr Amount kLargestDrawnMap = 40;

/// The rows of the map, with * on the open cells that `plan` crosses.
[[nodiscard]] std::string draw(const Map& map, const std::vector<RouteStep>& plan);

/// "(row, column)", from 1.
[[nodiscard]] std::string cell_name(const Map& map, Node cell);

/// "start", "exit", "umbrella 2", or nothing for an open cell.
[[nodiscard]] std::string place_name(const Map& map, Node cell, const Texts& say);

/// A row per move of a short walk; a row per umbrella of a long one.
[[nodiscard]] TextTable route_table(const Map& map, const std::vector<RouteStep>& plan,
                                    const Texts& say);

}  // namespace ration::rain
