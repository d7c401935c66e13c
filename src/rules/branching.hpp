#pragma once

#include "core/watch.hpp"
#include "rules/hunt.hpp"
#include "rules/program.hpp"

namespace ration::rules {

/// Sees every point that reaches the hunt's target. Without `enumerates`, every node gets a linear
/// program: only tests want that.
void branch_and_bound(const Program& program, Hunt& hunt, bool enumerates, Watch& watch);

}  // namespace ration::rules
