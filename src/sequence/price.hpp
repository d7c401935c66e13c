#pragma once

#include "sequence/lineup.hpp"

namespace ration::sequence {

/// A price per unit of budget in fixed point, so that bounds are exact.
struct Price {
  Price(const Lineup& lineup, double per_unit);

  [[nodiscard]] Wide of_value(Amount value) const { return Wide{value} << fraction_bits; }
  [[nodiscard]] Wide of_use(Amount used) const { return scaled * used; }
  /// Rounded down, and within 0..kPastLimit.
  [[nodiscard]] Amount as_value(Wide profit) const {
    return capped(std::max<Wide>(profit, 0) >> fraction_bits);
  }

  int fraction_bits;
  Wide scaled;
};

struct Pricing {
  double price;
  Buffer<bool> taken;  ///< By position: a plan within the budget that is best at this price.
};

/// The price that gives the tightest bound. Any price and plan give a true one, so floating point
/// is safe here. Plans met on the way go to `incumbent`. The `rule.least` cheapest jobs fit.
[[nodiscard]] Pricing find_price(const Lineup& lineup, CountRule rule, Incumbent& incumbent,
                                 Watch& watch);

}  // namespace ration::sequence
