#pragma once

#include "pack/incumbent.hpp"

namespace ration::pack {

/// Tightens the bound if the pieces lie on a few parallel lines. Takes linear time.
void bound_by_lines(Knapsack knapsack, Incumbent& incumbent, LimitGuard& guard);

}  // namespace ration::pack
