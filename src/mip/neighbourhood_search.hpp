// Large neighbourhood search (Shaw, 1998). A tree can spend an age below one early mistake, most of
// all among ties. So now and then a few variables of the best point are set free, and searched
// exactly: those of small reduced cost, and those that stand against theirs.
#pragma once

#include "core/random.hpp"
#include "mip/cutoff.hpp"
#include "mip/safe_bound.hpp"
#include "mip/tuning.hpp"

namespace ration::mip {

class NeighbourhoodSearch {
 public:
  /// `bound` was evaluated on `ranges`. The first `decisions` variables settle the rest.
  NeighbourhoodSearch(const Program& program, std::size_t decisions,
                      std::span<const Between> ranges, const SafeBound& bound, const Tuning& tuning,
                      LimitGuard& guard);

  /// Gives `cutoff` better points near `best`, which that may replace. Its effort is in step with
  /// the `nodes` that a tree has had since the last call, and falls while it finds nothing.
  void improve(const std::vector<Amount>& best, std::size_t nodes, Cutoff& cutoff);

 private:
  /// From 0 to 1.
  [[nodiscard]] double chance();
  /// A constraint, by how much `best` loses by its slack.
  [[nodiscard]] std::optional<std::size_t> pick_focus(const std::vector<Amount>& best);
  /// The least for a variable that can fill that constraint without upsetting another.
  [[nodiscard]] double distance_from(std::size_t focus, std::size_t variable) const;
  [[nodiscard]] std::vector<Between> pick_ranges(const std::vector<Amount>& best, Amount target);

  const Program& program_;
  std::size_t decisions_;
  std::vector<Between> ranges_;
  const SafeBound& bound_;
  Tuning tuning_;
  LimitGuard& guard_;
  std::vector<bool> is_priced_;
  Random random_{1};
  double size_;  // How many variables are set free.
  double patience_;
  double credit_ = 0;  // In nodes.
  double failures_ = 0;
};

}  // namespace ration::mip
