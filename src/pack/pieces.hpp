// From a problem's items to pieces, and from chosen pieces back to a plan. Free items are taken and
// useless ones dropped. Copies are bundled by binary splitting.
#pragma once

#include <vector>

#include "pack/incumbent.hpp"
#include "ration/pack.hpp"

namespace ration::pack {

struct Totals {
  Amount free_value = 0;   ///< Of the items that cost nothing.
  Amount other_value = 0;  ///< Of all other copies that fit; capped at kPastLimit.
};

/// Throws InputError for a problem that `solve` refuses outright.
[[nodiscard]] Totals validate(const PackProblem& problem);

class Pieces {
 public:
  /// Throws as `validate` does.
  Pieces(const PackProblem& problem, LimitGuard& guard);

  [[nodiscard]] Totals totals() const { return totals_; }

  /// Throws Stopped if a limit kept the pieces from being cut.
  [[nodiscard]] Knapsack knapsack();

  /// One more than the greatest id of a piece.
  [[nodiscard]] std::size_t ids() const { return problem_.items.size() + bundles_.size(); }

  /// Works after any stop.
  [[nodiscard]] std::vector<Choice> plan(const Incumbent& incumbent) const;

 private:
  // An item's first copy has the item's index as its id; further bundles follow all the items.
  struct Bundle {
    std::size_t item;
    Amount count;
  };

  bool cut_plain_items();
  void cut_any_items();

  const PackProblem& problem_;
  LimitGuard& guard_;
  Buffer<Piece> pieces_;
  Buffer<Bundle> bundles_;
  Totals totals_;
  bool plain_ = false;  // Every item has one copy, and none is free.
  StopReason stop_ = StopReason::kNone;
};

}  // namespace ration::pack
