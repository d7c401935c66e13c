// Lagrangian relaxation, in fixed point, and reduced-cost fixing (Dembo and Hammer, 1980). One
// multiplier charges for each unit of budget, and another for each piece; a piece's reduced cost is
// its value less those charges. No selection is worth more than the budget and the count at those
// rates, plus the positive reduced costs. Going against one lowers that bound by its size.
#pragma once

#include <span>

#include "pack/subproblem.hpp"

namespace ration::pack {

class LagrangianBound {
 public:
  /// A positive `count_multiplier` holds for selections of at most `count` pieces, a negative one
  /// for at least. The multipliers are rounded, which may loosen the bound but leaves it true.
  LagrangianBound(Knapsack knapsack, LimitGuard& guard, double multiplier,
                  double count_multiplier = 0, std::size_t count = 0);

  [[nodiscard]] Amount bound() const {
    return static_cast<Amount>(std::clamp<Wide>(total_ >> shift_, -1, kPastLimit));
  }
  [[nodiscard]] Wide reduced_cost(const Piece& piece) const {
    return (Wide{piece.value} << shift_) - multiplier_ * piece.cost - count_multiplier_;
  }
  /// How much reduced cost a selection may forgo, and still be worth `target`.
  [[nodiscard]] Wide gap_to(Amount target) const { return total_ - (Wide{target} << shift_); }
  [[nodiscard]] double in_value(Wide amount) const {
    return static_cast<double>(amount) / static_cast<double>(Amount{1} << shift_);
  }

  /// Whether rounding left the multiplier as it was given.
  [[nodiscard]] bool has_multiplier(double multiplier) const {
    return in_value(multiplier_) == multiplier;
  }
  /// The count's multiplier over the budget's.
  [[nodiscard]] double multiplier_ratio() const {
    return multiplier_ > 0
               ? static_cast<double>(count_multiplier_) / static_cast<double>(multiplier_)
               : 0;
  }
  [[nodiscard]] std::size_t count() const { return count_; }

 private:
  std::size_t count_;
  int shift_ = 60;
  Wide multiplier_ = 0;
  Wide count_multiplier_ = 0;
  Wide total_ = 0;
};

/// Fixes each piece that all better selections take, or all leave. Each selection must be covered
/// by one of the `cases`.
[[nodiscard]] Subproblem fix_by_reduced_costs(Knapsack knapsack,
                                              std::span<const LagrangianBound> cases,
                                              Incumbent& incumbent, LimitGuard& guard);

}  // namespace ration::pack
