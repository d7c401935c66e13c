// Lagrangian relaxation, and the order of reduced costs. One multiplier charges for each unit of
// budget, and another for each piece; a piece's reduced cost is its value less those charges. The
// base selection takes the pieces whose reduced cost is positive, and no selection is worth more
// than it is with what it leaves valued at those rates. A move changes one piece, and its loss, the
// size of the reduced cost, comes off that bound (Dembo and Hammer, 1980).
//
// The sums are integers. Reduced costs are rounded, so each loss is lowered and the bound raised by
// more than rounding can do.
#pragma once

#include "pack/screening_kernel.hpp"

namespace ration::pack {

/// What it adds to a selection: both are negative if it drops its piece.
struct Move {
  Amount cost;
  Amount value;
  double loss;
  std::uint32_t id;
};

/// Hands out the moves by rising loss, and those of tied pieces by rising cost. It finds them a
/// batch at a time, in one pass, with no memory for the others.
class LossOrder {
 public:
  LossOrder(Knapsack knapsack, Multipliers multipliers, VectorTarget target, LimitGuard& guard);

  /// It may be over budget.
  [[nodiscard]] const PieceSet& base() const { return base_; }
  [[nodiscard]] Wide base_value() const { return value_; }
  [[nodiscard]] Wide value_left_out() const { return all_value_ - value_; }
  [[nodiscard]] Wide base_slack() const { return slack_; }
  [[nodiscard]] std::size_t base_count() const { return count_; }
  [[nodiscard]] std::size_t ties() const { return ties_; }

  /// No selection that is worth `target` has moves whose losses add up to more. Negative if none
  /// is.
  [[nodiscard]] double gap_to(Amount target) const {
    return (roughly(value_ - target) + surplus_) * (1 + kLossError);
  }
  /// On the selections whose losses add up to `loss` or more; -1 to kPastLimit.
  [[nodiscard]] Amount bound(double loss = 0) const;

  /// Infinite after the last.
  [[nodiscard]] double next_loss();
  Move next();

  [[nodiscard]] Move move_of(std::size_t id) const {
    const Item& piece = pieces_[id];
    const Amount sign = base_.has(id) ? -1 : 1;
    return {sign * piece.cost, sign * piece.value, std::max(multipliers_.loss(piece), 0.0),
            static_cast<std::uint32_t>(id)};
  }
  /// Whether `next` has yet to hand out this piece.
  [[nodiscard]] bool is_ahead(std::size_t id) const;

 private:
  // A loss is kept in 24 bits, and a sum of them in 53.
  static constexpr double kLossError = 0x1p-20;

  [[nodiscard]] std::uint64_t first_limit() const;
  void collect_batch(PieceSet* tied);
  void take_some_ties(PieceSet& tied);

  std::span<const Item> pieces_;
  Multipliers multipliers_;
  LossKernel* screen_;
  LimitGuard& guard_;
  PieceSet base_;
  Wide value_ = 0;
  Wide slack_;
  Wide tied_value_ = 0;
  Wide all_value_ = 0;
  std::size_t count_ = 0;
  std::size_t ties_ = 0;
  double surplus_ = 0;  // The bound less the base selection's value.
  std::size_t batch_size_;
  Buffer<std::uint64_t> batch_;  // A heap of keys: the bits of a loss, then an id.
  std::uint64_t next_key_ = 0;   // All lesser keys were handed out.
  bool is_last_batch_ = false;
};

}  // namespace ration::pack
