// Only the pieces near the break need to be in order. Finding the break by partitioning leaves
// unsorted runs on both sides of it, and a run is sorted when the search reaches it, if ever.
#pragma once

#include <vector>

#include "pack/knapsack.hpp"

namespace ration::pack {

/// The greedy selection: the richest pieces, up to the first that does not fit (the break piece).
struct Greedy {
  std::size_t count = 0;
  Amount value = 0;  ///< Capped at kPastLimit.
  Amount slack = 0;  ///< The budget that it leaves.
};

/// Pieces by falling value per cost, sorted outward from the break on demand.
class RatioOrder {
 public:
  RatioOrder(Knapsack knapsack, Watch& watch);

  [[nodiscard]] const Greedy& greedy() const { return greedy_; }
  [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

  /// The greedy value plus the part of the break piece that fits; capped at kPastLimit.
  [[nodiscard]] Amount linear_bound() const;

  /// The piece at `position` of the full order. Ask outward from the break, skipping none.
  const Piece& at(std::size_t position) {
    while (position < sorted_.begin) sort_more_inside();
    while (position >= sorted_.end) sort_more_outside();
    return pieces_[position];
  }

 private:
  struct Run {
    std::size_t begin;
    std::size_t end;
  };

  /// Returns a boundary strictly inside the run, or its end if the run is now in order.
  std::size_t split(Run run);
  void sort_more_inside();
  void sort_more_outside();

  std::span<Piece> pieces_;
  Watch& watch_;
  Greedy greedy_;
  Run sorted_;
  std::vector<Run> inside_runs_;  // The last is nearest to the break.
  std::vector<Run> outside_runs_;
};

}  // namespace ration::pack
