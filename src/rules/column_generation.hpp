// Column generation (Gilmore and Gomory, 1961). With a variable for each whole load, the relaxation
// knows what fits a slot, and no two slots can be swapped. Its multipliers price the items, and the
// best load at those prices gives a Lagrangian bound, in integers. A better plan can use only loads
// that fall short of the best by less than the gap; if those are few, a search of them all settles
// it (Baldacci, Christofides and Mingozzi, 2008).
#pragma once

#include <set>

#include "rules/container_problem.hpp"

namespace ration::rules {

class ColumnGeneration {
 public:
  ColumnGeneration(const ContainerProblem& problem, mip::SolutionPool& pool, LimitGuard& guard);

  /// Improves the pool's bound and its plan with about so much work.
  void advance(Work work);

 private:
  struct Pattern {
    std::size_t kind;
    Load load;
    bool operator<(const Pattern& other) const;
  };

  /// All in units of 1 / `scale`.
  struct Prices {
    std::vector<double> multipliers;
    Amount scale = 1;
    std::vector<Amount> of_items{};
    std::vector<Amount> of_best_loads{};
    Wide bound = 0;

    [[nodiscard]] double estimate() const { return roughly(bound) / roughly(scale); }
  };

  bool add(Pattern pattern);
  [[nodiscard]] mip::Model model_of(std::span<const Pattern> patterns) const;
  [[nodiscard]] mip::Model with_shortfalls(mip::Model model) const;
  void tighten(Wide scaled_bound, Amount scale);
  [[nodiscard]] double solve_relaxation();
  /// Adds each kind's best load. Returns whether one was new.
  bool price(std::vector<double> multipliers);
  void generate(Work until_work);
  /// Returns whether it saw every plan of these patterns that beats the pool's.
  bool search_among(std::span<const Pattern> patterns, Work work);
  /// Among the `most` best loads of each kind. Returns whether the work was enough.
  bool search_close_patterns(const Prices& prices, std::size_t most, Work work);

  const ContainerProblem& problem_;
  mip::SolutionPool& pool_;
  LimitGuard& guard_;
  mip::SparseMatrix<mip::Term> rows_of_items_;
  Amount most_value_;  // No plan is further from 0.
  bool may_fall_short_ = false;
  std::vector<Pattern> patterns_;
  std::set<Pattern> known_;
  std::vector<std::uint32_t> basis_;  // Numbered with the patterns last, as they grow.
  std::vector<double> multipliers_;
  std::optional<Prices> best_;
  bool has_converged_ = false;
  std::size_t listed_ = 100;  // The loads of each kind that the next search is among.
};

}  // namespace ration::rules
