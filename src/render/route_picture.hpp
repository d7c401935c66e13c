#pragma once

#include "network/route_file.hpp"

namespace ration {

/// SVG of a grid with its route and stops, or for a graph of what is left along the way.
[[nodiscard]] std::string draw(const RouteProblem& problem, const RouteResult& result,
                               const RouteLabels& labels);

[[nodiscard]] std::string draw(const Tradeoff& tradeoff, const RouteLabels& labels);

}  // namespace ration
