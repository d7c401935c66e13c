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

struct Knapsack {
  std::span<Piece> pieces;  ///< Techniques may reorder them.
  Amount budget;
};

}  // namespace ration::pack
