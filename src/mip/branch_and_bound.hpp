#pragma once

#include "core/limit_guard.hpp"
#include "mip/cutoff.hpp"
#include "mip/program.hpp"

namespace ration::rules {

/// Sees every point that reaches the cutoff's target. Without `enumerates`, every node gets a
/// linear program: only tests want that.
void branch_and_bound(const Program& program, Cutoff& cutoff, bool enumerates, LimitGuard& guard);

}  // namespace ration::rules
