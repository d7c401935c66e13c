// Item aggregation. Equal pieces, and whole multiples of a piece, only offer many ways to the same
// totals. They are pooled into units of the smallest, and cut anew by binary splitting.
#pragma once

#include "pack/incumbent.hpp"

namespace ration::pack {

class Aggregation {
 public:
  /// Gives up, at once, on meeting more than `most_kinds` different pieces.
  Aggregation(Knapsack whole, std::size_t most_kinds, Incumbent& incumbent, LimitGuard& guard);

  /// Whether it leaves clearly fewer pieces.
  [[nodiscard]] bool pays() const {
    return !pieces_.empty() && 3 * pieces_.size() <= 2 * whole_.pieces.size();
  }

  /// Calls `solve(knapsack, incumbent)`, once, and passes what it finds and proves on to the whole.
  template <class Solve>
  void solve(Solve solve) {
    Incumbent own(incumbent_, 0, pieces_.size());
    search_then_save(
        [&] {
          solve(Knapsack{{pieces_.data(), pieces_.size()}, whole_.budget}, own);
        },
        [&] { lift(own); });
  }

 private:
  struct Kind {
    Piece piece;  // Its id is the kind's place in the table.
    Amount count;
    std::uint32_t pool;
  };
  struct Bundle {
    std::uint32_t pool;
    Amount cost;
  };

  [[nodiscard]] Kind& slot_of(const Piece& piece);
  bool count_kinds(std::size_t most_kinds);
  void pool_kinds();
  void lift(const Incumbent& own);

  Knapsack whole_;
  Incumbent& incumbent_;
  LimitGuard& guard_;
  Buffer<Kind> table_;
  Buffer<Piece> kinds_;
  Buffer<Piece> pieces_;
  Buffer<Bundle> bundles_;
  Buffer<Amount> pool_costs_;
};

}  // namespace ration::pack
