// The bound-flipping ratio test (Fourer, 1994). A step of the dual simplex passes each variable
// that can jump to its other bound, for as long as the leaving one stays infeasible. For one
// budget, that is the whole greedy solution in one step.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace ration::mip {

struct Breakpoint {
  double ratio;   ///< The length of the step at which its reduced cost changes sign.
  double pivot;   ///< Positive.
  double relief;  ///< How much of the infeasibility its flip takes away.
  std::uint32_t quantity;
};

struct DualStep {
  std::size_t flips;  ///< So many breakpoints come first, and the next one enters the basis.
  double fall;        ///< Of the objective.
};

/// Reorders the breakpoints. Nothing if all together leave more than `tolerance` of the
/// infeasibility.
[[nodiscard]] std::optional<DualStep> find_dual_step(std::span<Breakpoint> breakpoints,
                                                     double infeasibility, double tolerance);

}  // namespace ration::mip
