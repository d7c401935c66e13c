#pragma once

#include "pack/loss_order.hpp"
#include "pack/technique.hpp"

namespace ration::pack {

/// The pieces whose loss is at most some amount, with the others held as the base selection has
/// them.
class Subproblem {
 public:
  Subproblem(SearchContext& context, const LossOrder& order, double most_loss);

  [[nodiscard]] std::size_t size() const { return ids_.size(); }

  /// Call one of these, once. Each gives the incumbent a better selection, if it finds one. The
  /// first also proves it, so the subproblem must hold all better selections.
  void solve() { run(kEndlessWork, true); }
  void search(Work last_round) { run(last_round, false); }

 private:
  void run(Work last_round, bool holds_all_better);

  SearchContext& context_;
  Buffer<std::uint32_t> ids_;
  PieceSet held_;
  Wide held_value_;
  Wide budget_;
};

}  // namespace ration::pack
