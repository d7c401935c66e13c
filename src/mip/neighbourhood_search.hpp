// Large neighbourhood search (Shaw, 1998). A tree can spend an age below one early mistake, most of
// all among ties. So now and then a few variables of the best point are set free, and searched
// exactly: those of small reduced cost, those that stand against theirs, and what blocks them.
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
  void improve(Point best, std::size_t work, const SearchContext& context);

 private:
  /// A row, by how much the best point loses by its slack.
  [[nodiscard]] std::optional<std::size_t> pick_focus();
  /// The least for a variable that can fill that row without upsetting another.
  [[nodiscard]] double distance_from(std::size_t focus, std::size_t variable) const;
  void set_free(std::size_t variable, int depth);
  void pick_free_variables(Amount target);

  const Program& program_;
  SafeBound bound_;
  Random random_{1};
  double size_;  // How many variables are set free.
  Point best_;
  std::vector<Wide> sums_;  // At the best point.
  std::vector<bool> is_free_;
  std::size_t free_ = 0;
};

}  // namespace ration::mip
