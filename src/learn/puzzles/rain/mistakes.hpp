#pragma once

#include "learn/puzzles/test_kit.hpp"

namespace ration::rain {

[[nodiscard]] std::vector<Mistake<Map>> known_mistakes();

}  // namespace ration::rain
