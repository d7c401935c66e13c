// Cramming's textbook method.
#pragma once

#include <span>
#include <variant>

#include "core/observer.hpp"
#include "ration/pack.hpp"

namespace ration::cramming {

/// 400 MB of cells, and fifty times the official most.
inline constexpr Amount kMostTableCells = 50'000'000;

/// `best[chapter]` is complete. Row 0 is the row of no chapters. The view ends with the call.
struct RowFilled {
  std::size_t chapter;
  std::span<const Amount> best;
};

/// The walk back has compared `best[chapter][hours]` with the cell above it.
struct WalkedBack {
  std::size_t chapter;
  Amount hours;
  bool studied;
};

using Event = std::variant<RowFilled, WalkedBack>;

/// For an observer of Unobserved or Observer<Event>. Every item must have one copy.
template <class Observing>
[[nodiscard]] PackResult fill_table(const PackProblem& problem, const Limits& limits,
                                    const Observing& observer);

}  // namespace ration::cramming
