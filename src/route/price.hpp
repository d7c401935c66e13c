// A walk that may drain `total` more costs at least (its cost + price × its drain) − price × total,
// whatever the price. The least of the first term is a plain shortest path: Lagrange's bound.
#pragma once

#include "core/exact.hpp"
#include "route/topology.hpp"

namespace ration::route {

/// The price of a unit of drain is per_drain / 2^shift.
struct Price {
  int shift;
  Amount per_drain;

  [[nodiscard]] Wide weigh(Amount cost, Amount drain) const {
    return Wide{cost} * (Amount{1} << shift) + Wide{per_drain} * drain;
  }
  Amount operator()(const Hop& hop) const { return capped(weigh(hop.cost, hop.drain)); }

  /// The least cost of a walk that weighs `weight` or more and drains `total` or less.
  [[nodiscard]] Amount cost_at_least(Amount weight, Amount total) const {
    const Wide paid = Wide{per_drain} * total;
    if (paid >= weight) return 0;
    return ((weight - static_cast<Amount>(paid) - 1) >> shift) + 1;
  }
};

/// Close to `ratio`, yet coarse enough that a walk worth `worth` in cost and priced drain weighs
/// less than the limit. Any price gives a true bound.
[[nodiscard]] inline Price price_near(double ratio, double worth) {
  constexpr double kDistinctPrices = 1024;
  int shift = 0;
  for (; ratio < kDistinctPrices && worth < 0x1p59 && shift < 60; ++shift) {
    ratio *= 2;
    worth *= 2;
  }
  return {shift, static_cast<Amount>(std::min(ratio, 0x1p62))};
}

}  // namespace ration::route
