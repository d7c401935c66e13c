#pragma once

#include "rules/strategy.hpp"

namespace ration::rules {

/// Solves a simplified model that has at most one limit, by plain `pack`. Returns false, having
/// done nothing, for any other.
[[nodiscard]] bool solve_single_row(const mip::Model& model, mip::SolutionPool& pool,
                                    const Context& context);

}  // namespace ration::rules
