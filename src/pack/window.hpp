#pragma once

#include "pack/incumbent.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

/// Hands `solve` only the pieces that can matter, and finishes if `solve` does. Returns false
/// if the pieces are too few to repay it (unless `forced`), or most of them tie.
bool solve_in_windows(Knapsack knapsack, Incumbent& incumbent, VectorTarget target,
                      LimitGuard& guard, const Solver& solve, bool forced = false);

/// Greedy, then about `work` states of the core search.
void search_core_alone(Knapsack knapsack, Incumbent& incumbent, LimitGuard& guard,
                       std::uint64_t work);

}  // namespace ration::pack
