#pragma once

#include "pack/incumbent.hpp"

namespace ration::pack {

inline constexpr int kUsualResolution = 10;

/// Makes `incumbent` a proven best selection. It reorders the pieces. The first blur is the budget
/// over 2^`first_resolution`.
void sweep_blurred(Knapsack knapsack, Incumbent& incumbent, Watch& watch, int first_resolution);

}  // namespace ration::pack
