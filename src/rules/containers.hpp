#pragma once

#include "rules/container_problem.hpp"
#include "rules/strategy.hpp"

namespace ration::rules {

/// Improves the pool's one plan and its bound, and most often proves it. `whole` is the same
/// problem as the general search takes it.
void solve_containers(const ContainerProblem& stated, const mip::Model& whole,
                      mip::SolutionPool& pool, const Context& context);

}  // namespace ration::rules
