#pragma once

#include "mip/cutoff.hpp"
#include "mip/safe_bound.hpp"

namespace ration::mip {

/// If few points of `domain` lose little enough to reach the target, tries them all and returns
/// true. `bound` was evaluated on `domain`.
[[nodiscard]] bool enumerate(const Program& program, const Domain& domain, const SafeBound& bound,
                             Cutoff& cutoff, LimitGuard& guard);

}  // namespace ration::mip
