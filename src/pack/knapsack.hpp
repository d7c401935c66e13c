// What every technique works on: pieces that are taken whole or not at all, each with a positive
// value and a positive cost that fits the budget.
#pragma once

#include <cstdint>
#include <span>

#include "core/buffer.hpp"
#include "core/exact.hpp"
#include "ration/pack.hpp"

namespace ration::pack {

/// A piece is an Item of one copy, and its id is its place. So the usual problem serves as it lies:
/// in a new process, paging in a copy would take longer than an easy solve.
struct Knapsack {
  std::span<const Item> pieces;
  Amount budget;
};

struct WideTotals {
  Wide value = 0;
  Wide cost = 0;
};

[[nodiscard]] inline WideTotals totals_of(std::span<const Item> pieces) {
  WideTotals totals;
  for (const Item& piece : pieces) {
    totals.value += static_cast<std::uint64_t>(piece.value);
    totals.cost += static_cast<std::uint64_t>(piece.cost);
  }
  return totals;
}

/// For techniques that reorder the pieces.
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

[[nodiscard]] inline Buffer<Piece> with_ids(std::span<const Item> pieces, LimitGuard& guard) {
  Buffer<Piece> copy(guard, pieces.size());
  Piece* const out = copy.data();
  for_slices(pieces.size(), guard, [=](std::size_t begin, std::size_t end) {
    for (std::size_t id = begin; id < end; ++id)
      out[id] = {pieces[id].value, pieces[id].cost, static_cast<std::uint32_t>(id)};
  });
  return copy;
}

}  // namespace ration::pack
