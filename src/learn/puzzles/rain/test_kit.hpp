// The parts of rain's test kit that have files of their own.
#pragma once

#include "learn/puzzles/rain/map.hpp"
#include "learn/puzzles/test_kit.hpp"

namespace ration::rain {

[[nodiscard]] std::vector<Mistake<Map>> known_mistakes();

/// As TestKit::simpler.
[[nodiscard]] std::vector<Map> simpler_maps(const Map& map);

}  // namespace ration::rain
