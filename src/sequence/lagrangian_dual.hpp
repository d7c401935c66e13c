#pragma once

#include "sequence/sorted_jobs.hpp"

namespace ration::sequence {

/// The budget's Lagrangian multiplier in fixed point, so that bounds are exact.
struct Multiplier {
  Multiplier(const SortedJobs& sorted, double per_unit);

  [[nodiscard]] Wide of_value(Amount value) const { return Wide{value} << fraction_bits; }
  [[nodiscard]] Wide of_use(Amount used) const { return scaled * used; }
  /// Rounded down, and within 0..kPastLimit.
  [[nodiscard]] Amount as_value(Wide profit) const {
    return capped(std::max<Wide>(profit, 0) >> fraction_bits);
  }

  int fraction_bits;
  Wide scaled;
};

struct DualSolution {
  double multiplier;
  Buffer<bool> taken;  ///< By position: the Lagrangian plan, which fits and has the most profit.
};

/// The multiplier that gives the tightest bound. Any multiplier and plan give a true one, so
/// floating point is safe here. Plans met on the way go to `incumbent`. The `rule.least` cheapest
/// jobs fit.
[[nodiscard]] DualSolution solve_dual(const SortedJobs& sorted, Cardinality rule,
                                      Incumbent& incumbent, LimitGuard& guard);

}  // namespace ration::sequence
