// A Lagrangian bound in fixed point. Charge a price for each unit of budget, and a fee for each
// piece. No selection is worth more than the budget and the count at those rates, plus the margins
// of the pieces that still pay. Going against a piece's margin lowers that bound by its size.
#pragma once

#include <span>

#include "pack/part.hpp"

namespace ration::pack {

class Pricing {
 public:
  /// A positive fee holds for selections of at most `count` pieces, a negative one for at least.
  /// The rates are rounded, which may loosen the bound but leaves it true.
  Pricing(Knapsack knapsack, Watch& watch, double price, double fee = 0, std::size_t count = 0);

  [[nodiscard]] Amount bound() const {
    return static_cast<Amount>(std::clamp<Wide>(total_ >> shift_, -1, kPastLimit));
  }
  [[nodiscard]] Wide margin(const Piece& piece) const {
    return (Wide{piece.value} << shift_) - price_ * piece.cost - fee_;
  }
  /// How much margin a selection may forgo, and still be worth `target`.
  [[nodiscard]] Wide room_above(Amount target) const { return total_ - (Wide{target} << shift_); }
  [[nodiscard]] double in_value(Wide amount) const {
    return static_cast<double>(amount) / static_cast<double>(Amount{1} << shift_);
  }

  /// Whether rounding left the price as it was given.
  [[nodiscard]] bool has_price(double price) const { return in_value(price_) == price; }
  [[nodiscard]] double fee_in_cost() const {
    return price_ > 0 ? static_cast<double>(fee_) / static_cast<double>(price_) : 0;
  }
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::size_t count_;
  int shift_ = 60;
  Wide price_ = 0;
  Wide fee_ = 0;
  Wide total_ = 0;
};

/// Fixes each piece that all better selections take, or all leave. Each selection must be covered
/// by one of the `cases`.
[[nodiscard]] Part fix_by_margins(Knapsack knapsack, std::span<const Pricing> cases,
                                  Incumbent& incumbent, Watch& watch);

}  // namespace ration::pack
