// What all techniques have in common. strategy.cpp decides which of them runs when.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "pack/break_ratio.hpp"
#include "pack/incumbent.hpp"
#include "pack/ratio_order.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

struct Tuning {
  /// For tests, and for a second opinion: the technique of this name runs whatever the problem is
  /// like, and the core search finishes what it leaves.
  std::string_view forced{};
  VectorTarget target = best_vector_target();
};

/// What the techniques have learned of a knapsack, for the strategy to go by.
struct Findings {
  std::size_t ties = 0;   ///< Pieces that are as efficient as the break piece.
  double open_moves = 0;  ///< About how many pieces the linear bound leaves free.
  /// The same under the cardinality bound, if that tells pieces apart.
  std::optional<double> open_moves_by_count;
  bool has_similar_costs = false;  ///< Near the break.
  /// Each value is one rate times the cost, plus one of a few bonuses.
  bool has_few_lines = false;
  bool is_concave = false;   ///< The cheapest pieces are the most efficient, so swaps are searched.
  Work core_work_ahead = 0;  ///< If the core search's list stayed as long as it is.
  bool has_sparse_states = false;  ///< Most costs in that list's range have no state.
};

/// One knapsack, as its techniques share it.
class SearchContext : public Knapsack {
 public:
  SearchContext(Knapsack knapsack, Incumbent& best, LimitGuard& limit_guard, const Tuning& settings)
      : Knapsack(knapsack), incumbent(best), guard(limit_guard), tuning(settings) {}

  /// These three are worked out when first asked for.
  WideTotals totals() { return totals_ ? *totals_ : totals_.emplace(totals_of(pieces)); }
  RatioOrder& order() { return order_ ? *order_ : order_.emplace(*this, guard); }
  double break_ratio() {
    if (!break_ratio_) break_ratio_ = find_break_ratio(*this, tuning.target, guard);
    return *break_ratio_;
  }
  /// Solves a smaller knapsack to the end, or until a round has had this much work.
  void solve(Knapsack smaller, Incumbent& own, Work last_round = kEndlessWork) const;

  Incumbent& incumbent;
  LimitGuard& guard;
  const Tuning& tuning;
  Findings findings;

 private:
  std::optional<WideTotals> totals_;
  std::optional<RatioOrder> order_;
  std::optional<double> break_ratio_;
};

class Technique {
 public:
  Technique() = default;
  Technique(const Technique&) = delete;
  Technique& operator=(const Technique&) = delete;
  virtual ~Technique() = default;

  /// Improves the incumbent or its bound, for about `work`. Returns false if it should get no
  /// further turn, though the incumbent may be unproven.
  virtual bool run(Work work) = 0;
};

using TechniquePointer = std::unique_ptr<Technique>;

/// A technique that is done in one call.
template <void (*apply)(SearchContext&)>
[[gnu::hot]] TechniquePointer in_one_turn(SearchContext& context) {
  struct Once : Technique {
    explicit Once(SearchContext& given) : context(given) {}
    [[gnu::hot]] ~Once() override = default;
    [[gnu::hot]] bool run(Work /*work*/) override {
      apply(context);
      return false;
    }
    SearchContext& context;
  };
  return std::make_unique<Once>(context);
}

}  // namespace ration::pack
