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
[[nodiscard]] inline bool is_more_efficient(const Piece& left, const Piece& right) {
  return Wide{left.value} * right.cost > Wide{right.value} * left.cost;
}

/// Binary splitting: calls `on_bundle(count)` for 1, 2, 4, ... and a rest, which add up to `copies`
/// and can form any smaller count.
template <class OnBundle>
void for_each_bundle(Amount copies, OnBundle on_bundle) {
  for (Amount done = 0, count = 0; done < copies; done += count) {
    count = std::min(done + 1, copies - done);
    on_bundle(count);
  }
}

struct Knapsack {
  std::span<Piece> pieces;  ///< Techniques may reorder them.
  Amount budget;
};

}  // namespace ration::pack
