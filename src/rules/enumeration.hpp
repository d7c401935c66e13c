#pragma once

#include "rules/exact_bound.hpp"
#include "rules/hunt.hpp"

namespace ration::rules {

/// If few points of `domain` lose little enough to reach the target, tries them all and returns
/// true. `bound` was evaluated on `domain`.
[[nodiscard]] bool enumerate(const Program& program, const Domain& domain, const ExactBound& bound,
                             Hunt& hunt, Watch& watch);

}  // namespace ration::rules
