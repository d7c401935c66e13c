// Route results as one line of JSON each, in the user's own units and names.
#pragma once

#include "network/route_file.hpp"

namespace ration {

[[nodiscard]] std::string to_json(const RouteResult& result, const RouteLabels& labels);
[[nodiscard]] std::string to_json(const Tradeoff& tradeoff, const RouteLabels& labels);

}  // namespace ration
