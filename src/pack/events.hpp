// What the pack solver reports to an observer.
#pragma once

#include <variant>

#include "core/observer.hpp"
#include "pack/knapsack.hpp"

namespace ration::pack {

/// The greedy selection is known. There is no break piece if everything fits.
struct GreedyFound {
  Amount value;
  Amount cost;
  Amount bound;
  std::optional<Piece> broken;
};

/// The search reaches a piece: one that greedy took (`inside`) may now be dropped, another added.
struct PieceReached {
  Piece piece;
  bool inside;
  bool settled;  ///< Its bound shows that changing it cannot help, so no state is made.
};

struct StateJudged {
  Amount cost;
  Amount value;
  Amount bound;  ///< The most that it can lead to; set if it is kept or hopeless.
  Fate fate;
};

struct BestImproved {
  Amount value;
};

/// The states grew so many that a plain table was cheaper.
struct TableFilled {
  std::uint64_t cells;
};

using Event = std::variant<GreedyFound, PieceReached, StateJudged, BestImproved, TableFilled>;

}  // namespace ration::pack
