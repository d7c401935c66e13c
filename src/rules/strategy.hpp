// Decides which method a problem gets, by the rows that are left of it after presolve.
#pragma once

#include "mip/solution_pool.hpp"
#include "mip/tuning.hpp"
#include "ration/error.hpp"
#include "rules/formulation.hpp"

namespace ration::rules {

/// Tests change these, so that small problems reach every method.
struct Tuning {
  bool uses_special_methods = true;
  mip::Tuning search{};
};

/// Where no rule is seen to limit an item's copies, a plan is looked for among so many.
inline constexpr Amount kMostCopiesTried = Amount{1} << 20;

struct Context {
  const Limits& limits;
  LimitGuard& guard;
  Tuning tuning{};
};

/// No limit on an item's copies was found.
struct UnlimitedCopies : InputError {
  UnlimitedCopies(std::size_t item, bool proven);
  bool is_unbounded;  ///< It is proven that the goal has no bound.
};

/// Fills `pool` until it is proven, unless a limit stops it. Throws InputError.
void find_best(Formulation formulation, mip::SolutionPool& pool, const Context& context);

/// Whatever the goal. Throws as above.
[[nodiscard]] bool has_a_plan(Formulation formulation, const Context& context);

/// Narrows the decisions by the rows, and to what the `wanted` best plans need. Returns false if
/// there is no plan.
[[nodiscard]] bool limit_copies(Formulation& formulation, std::size_t wanted, LimitGuard& guard);

}  // namespace ration::rules
