#pragma once

#include "mip/solution_pool.hpp"
#include "mip/tuning.hpp"

namespace ration::mip {

/// Fills `pool` until it is proven, unless a limit stops it. The model's rows are simplified, its
/// values add up to kMaxTotal at most, and each row's terms to 2^100.
void search(Model model, const Tuning& tuning, SolutionPool& pool, LimitGuard& guard);

}  // namespace ration::mip
