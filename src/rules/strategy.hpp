// Decides which method a problem gets, by the rows that are left of it after presolve.
#pragma once

#include "mip/solution_pool.hpp"
#include "mip/tuning.hpp"
#include "rules/formulation.hpp"

namespace ration::rules {

/// Tests change these, so that small problems reach every method.
struct Tuning {
  bool uses_special_methods = true;
  mip::Tuning search{};
  std::size_t most_repeated_terms = kMostRepeatedTerms;
};

struct Context {
  const Limits& limits;
  LimitGuard& guard;
  Tuning tuning{};

  [[nodiscard]] Formulation formulate(const RulesProblem& problem) const {
    return {problem, guard, tuning.most_repeated_terms};
  }
};

/// The search has used up its `most_work`.
struct OutOfWork {};

/// Fills `pool` until it is proven, unless a limit stops it. Throws InputError and OutOfWork.
void find_best(Formulation formulation, mip::SolutionPool& pool, const Context& context);

/// Whatever the goal. Throws as above.
[[nodiscard]] bool has_a_plan(Formulation formulation, const Context& context);

}  // namespace ration::rules
