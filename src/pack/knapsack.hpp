// What every technique works on: pieces that are taken whole or not at all, each with a positive
// value and a positive cost that fits the budget.
#pragma once

#include <cstdint>
#include <span>

#include "core/buffer.hpp"
#include "core/exact.hpp"

namespace ration::pack {

struct Piece {
  Amount value;
  Amount cost;
  std::uint32_t id;
};

/// Whether `left` gives more value per cost than `right`.
[[nodiscard]] inline bool is_richer(const Piece& left, const Piece& right) {
  return Wide{left.value} * right.cost > Wide{right.value} * left.cost;
}

struct Knapsack {
  std::span<Piece> pieces;  ///< Techniques may reorder them.
  Amount budget;
};

/// The best selection so far, and the best that is still possible.
class Incumbent {
 public:
  /// `settled` is the value of what is taken anyway; only progress reports include it.
  Incumbent(Watch& watch, Amount settled, Amount bound)
      : watch_(watch), taken_(watch), settled_(settled), bound_(bound) {}

  [[nodiscard]] Amount value() const { return value_; }
  [[nodiscard]] Amount bound() const { return bound_; }
  [[nodiscard]] bool is_proven() const { return value_ >= bound_; }
  [[nodiscard]] bool has(std::size_t id) const { return id < taken_.size() && taken_[id] != 0; }

  void make_room(std::size_t ids) { taken_.assign(ids, 0); }

  /// Starts an empty selection, to be filled by `flip` with no tick in between.
  void replace(Amount value) {
    std::fill(taken_.begin(), taken_.end(), 0);
    value_ = value;
    report(value);
  }
  void flip(std::uint32_t id) { taken_[id] ^= 1; }

  void tighten(Amount bound) {
    bound_ = std::min(bound_, std::max(bound, value_));
    report(value_);
  }
  void prove() { tighten(value_); }

  /// Shows a value in the progress reports before its selection is written down.
  void report(Amount value) { watch_.note(settled_ + value, capped_sum(settled_, bound_)); }

 private:
  Watch& watch_;
  Buffer<std::uint8_t> taken_;
  Amount settled_;
  Amount value_ = 0;
  Amount bound_;
};

}  // namespace ration::pack
