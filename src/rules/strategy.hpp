// Decides which method a problem gets.
#pragma once

#include "mip/solution_pool.hpp"

namespace ration::rules {

/// Tests turn these off, so that small problems reach every method.
struct Tuning {
  bool uses_special_methods = true;
  bool enumerates = true;
};

struct Context {
  const Limits& limits;
  LimitGuard& guard;
  Tuning tuning{};
};

/// Fills `pool` until it is proven, unless a limit stops it. `problem` is valid.
void find_best(const RulesProblem& problem, SolutionPool& pool, const Context& context);

[[nodiscard]] bool has_a_plan(RulesProblem problem, const Context& context);

}  // namespace ration::rules
