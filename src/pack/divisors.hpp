// Rounding by greatest common divisors. If all values share a divisor, a better selection is better
// by at least that much, and a bound can be rounded down to it. If all costs do, so can the budget.
#pragma once

#include <numeric>

#include "pack/knapsack.hpp"

namespace ration::pack {

/// Of all values, or all costs. It nearly always falls to 1 within a few pieces.
[[nodiscard]] inline Amount common_divisor(std::span<const Piece> pieces, Amount Piece::*number) {
  Amount divisor = pieces.front().*number;
  for (std::size_t i = 1; i < pieces.size() && divisor > 1; ++i) {
    if (pieces[i].*number % divisor != 0) divisor = std::gcd(divisor, pieces[i].*number);
  }
  return divisor;
}

}  // namespace ration::pack
