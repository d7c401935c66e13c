#pragma once

#include "learn/puzzles/rain/map.hpp"

namespace ration::rain {

/// As TestKit::simpler.
[[nodiscard]] std::vector<Map> simpler_maps(const Map& map);

}  // namespace ration::rain
