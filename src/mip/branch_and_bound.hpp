#pragma once

#include "core/limit_guard.hpp"
#include "mip/cutoff.hpp"
#include "mip/program.hpp"
#include "mip/tuning.hpp"

namespace ration::mip {

/// Sees every point that reaches the cutoff's target.
void branch_and_bound(const Program& program, Cutoff& cutoff, const Tuning& tuning,
                      LimitGuard& guard);

}  // namespace ration::mip
