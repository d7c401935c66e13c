// `pack` with side rules: several budgets, groups, needs and counts.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "ration/pack.hpp"

namespace ration {

/// From `min` to `max`, both included and not negative.
struct Between {
  Amount min = 0;
  Amount max = kUnlimited;
};

struct RuledItem {
  Amount value = 0;             ///< Of one copy. It may be negative.
  std::vector<Amount> costs{};  ///< Of one copy, for each budget; not negative.
  Between copies{0, 1};
  std::optional<std::size_t> group{};  ///< Into `RulesProblem::groups`.
  std::vector<std::size_t> needs{};    ///< If it is chosen, these items are too. Cycles are fine.
};

/// An item is chosen if it has at least one copy.
struct RulesProblem {
  std::vector<RuledItem> items{};
  std::vector<Amount> budgets{};
  std::vector<Between> groups{};  ///< How many items of each are chosen.
  Between count{};                ///< The copies in all.
  std::vector<std::size_t> take{};
  std::vector<std::size_t> skip{};
};

/// One rule of a problem.
struct Rule {
  enum class Kind {
    kBudget,
    kMinCopies,
    kMaxCopies,
    kGroupMin,
    kGroupMax,
    kNeeds,
    kMinCount,
    kMaxCount,
    kTake,
    kSkip,
  };

  Kind kind = Kind::kBudget;
  std::size_t index = 0;   ///< Its budget, group or item.
  std::size_t needed = 0;  ///< For kNeeds.
  friend bool operator==(const Rule&, const Rule&) = default;
};

struct Selection {
  Amount objective = 0;
  std::vector<Choice> plan{};
};

struct RulesResult : PackResult {
  /// If infeasible: rules that cannot all hold, though without any one of them the others can. A
  /// maximum of one copy is taken for granted. Empty if a limit struck first.
  std::vector<Rule> conflict{};
  /// From `best_plans`: distinct selections, best first.
  std::vector<Selection> plans{};
};

/// Chooses the items of greatest total value that keep every rule.
///
/// Stops at `limits` with the best selection so far, if any, and a bound on the optimum.
/// Throws InputError if an amount other than a value is negative, an index is unknown, the total is
/// unbounded, or it could pass kMaxTotal. Throws std::runtime_error if it needs the library Clp and
/// cannot load it.
/// Time: that of plain `pack` with one budget and no other ties between items; about the same with
/// groups alone; exponential at worst.
[[nodiscard]] RulesResult solve(const RulesProblem& problem, const Limits& limits = {});

inline constexpr std::size_t kMostPlans = 100'000;

/// As `solve`, with the `count` best selections in `plans`, or all if there are fewer. The status
/// is optimal only if the whole list is proven.
[[nodiscard]] RulesResult best_plans(const RulesProblem& problem, std::size_t count,
                                     const Limits& limits = {});

struct CurvePoint {
  Amount budget = 0;  ///< The least with which `value` is reached, unless the curve is sampled.
  Amount value = 0;
  friend bool operator==(const CurvePoint&, const CurvePoint&) = default;
};

struct Curve {
  /// By rising budget. After a stop, those of least budget are missing.
  std::vector<CurvePoint> points{};
  /// There were too many steps, so these are the best values at 100 evenly spaced budgets.
  bool is_sampled = false;
  StopReason stopped_by = StopReason::kNone;
  double seconds = 0;
};

/// The best value as the first budget rises from 0 to what it is. Throws as `solve` does, and if
/// there is no budget.
[[nodiscard]] Curve curve(const RulesProblem& problem, const Limits& limits = {});

}  // namespace ration
