// For each (jobs decided, jobs chosen): the most profit that the remaining jobs can make at a fixed
// price. It is held in fixed point, so it is exact. Only every √jobs-th row is stored; the rows
// between are recomputed when the search reaches them, for the counts that it still has.
#pragma once

#include "sequence/lineup.hpp"

namespace ration::sequence {

class BoundTable {
 public:
  BoundTable(const Lineup& lineup, double price, Watch& watch);

  /// Call before deciding the job at `position`, with the least and most jobs chosen so far.
  void reach(std::size_t position, std::size_t low, std::size_t high);

  /// The profit still to make once the job at `position` is decided and `count` are chosen.
  [[nodiscard]] Wide rest(std::size_t position, std::size_t count) const {
    return block_[position % block_rows_ * block_width_ + count - block_low_];
  }

  /// The most that a plan with this value, this budget used and this `rest` can come to.
  [[nodiscard]] Amount bound(Amount value, Amount used, Wide rest) const {
    const Wide scaled = (Wide{value} << kFractionBits) + price_ * (lineup_.budget - used) + rest;
    return capped(scaled >> kFractionBits);
  }

  [[nodiscard]] Amount overall_bound() const { return bound(0, 0, overall_profit_); }

 private:
  // Values and the priced budget are each within 2^62, so three of them fit 127 bits.
  static constexpr int kFractionBits = 62;

  /// From the row after `position` to the row before it, for the counts `low` to `high`.
  /// Both rows start at count `low`; they may be the same.
  void step_back(std::size_t position, std::size_t low, std::size_t high, const Wide* after,
                 Wide* before);

  const Lineup& lineup_;
  Watch& watch_;
  Wide price_;
  Wide overall_profit_ = 0;
  std::size_t block_rows_;
  std::size_t width_;
  Buffer<Wide> block_ends_;
  Buffer<Wide> block_;
  std::size_t block_start_ = SIZE_MAX;
  std::size_t block_low_ = 0;
  std::size_t block_width_ = 0;
};

}  // namespace ration::sequence
