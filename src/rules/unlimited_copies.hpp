#pragma once

#include "ration/error.hpp"
#include "rules/strategy.hpp"

namespace ration::rules {

/// Where no rule is seen to limit an item's copies, a plan is looked for among so many.
inline constexpr Amount kMostCopiesTried = Amount{1} << 20;

/// No limit on an item's copies was found.
struct UnlimitedCopies : InputError {
  UnlimitedCopies(std::size_t item, bool proven);
  bool is_unbounded;  ///< It is proven that the goal has no bound.
};

/// Narrows the decisions by the rows, and to what the `wanted` best plans need. Returns false if
/// there is no plan.
[[nodiscard]] bool limit_copies(Formulation& formulation, std::size_t wanted, LimitGuard& guard);

/// Gives a maximum to each decision that `limit_copies` left without one, and may put plans into
/// `pool` on the way. Returns false if no other plan could get a place. Throws UnlimitedCopies.
[[nodiscard]] bool settle_unlimited_copies(Formulation& formulation, mip::SolutionPool& pool,
                                           const Context& context);

}  // namespace ration::rules
