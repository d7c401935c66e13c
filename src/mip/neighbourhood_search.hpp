// Large neighbourhood search (Shaw, 1998). A tree can spend an age below one early mistake, most of
// all among ties. So now and then a few variables of the best point are set free, and searched
// exactly: those of small reduced cost, those that stand against theirs, and what blocks them;
// every other time, within a few rows.
#pragma once

#include "core/random.hpp"
#include "mip/cutoff.hpp"
#include "mip/safe_bound.hpp"

namespace ration::mip {

class NeighbourhoodSearch {
 public:
  /// `bound` was evaluated at the program's root.
  NeighbourhoodSearch(const Program& program, SafeBound bound);

  /// Gives the cutoff better points near `best`, for about so much work.
  void improve(Point best, Work work, const SearchContext& context);

 private:
  /// A row, by how much the best point loses by its slack.
  [[nodiscard]] std::optional<std::size_t> pick_focus();
  /// The least for a variable that can fill that row without upsetting another.
  [[nodiscard]] double distance_from(std::size_t focus, std::size_t variable) const;
  void set_free(std::size_t variable, int depth);
  [[nodiscard]] std::vector<bool> pick_region();
  /// About `wanted`, which is lowered if there are far fewer.
  void pick_free_variables(Amount target, const std::vector<bool>& region, double& wanted);

  const Program& program_;
  SafeBound bound_;
  Random random_{1};
  double size_;  // How many variables are set free.
  double size_in_a_region_;
  std::vector<std::uint32_t> blocks_;  // The rows that regions are made of.
  Point best_;
  std::vector<Wide> sums_;  // At the best point.
  std::vector<bool> is_free_;
  std::size_t free_ = 0;
};

}  // namespace ration::mip
