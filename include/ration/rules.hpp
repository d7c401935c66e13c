// `pack` with rules: several budgets, groups, needs, counts, requirements, slots and goals.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "ration/pack.hpp"
#include "ration/requirement.hpp"

namespace ration {

struct RuledItem {
  Amount value = 0;             ///< Of one copy. It may be negative.
  std::vector<Amount> costs{};  ///< Of one copy, for each budget; not negative.
  Between copies{0, 1};
  std::optional<std::size_t> group{};    ///< Into `RulesProblem::groups`.
  std::vector<std::size_t> needs{};      ///< If it is chosen, these items are too. Cycles are fine.
  std::vector<std::size_t> needs_any{};  ///< Unless empty: if it is chosen, one of these is too.
  std::vector<std::size_t> excludes{};   ///< If it is chosen, none of these is.
  std::vector<bool> eligible{};          ///< For each slot, whether it may go there. Empty: all.
};

/// An item is chosen if it has at least one copy.
struct RulesProblem {
  std::vector<RuledItem> items{};
  std::vector<Amount> budgets{};
  std::vector<Between> groups{};  ///< How many items of each are chosen.
  Between count{};                ///< The copies in all.
  std::vector<std::size_t> take{};
  std::vector<std::size_t> skip{};
  std::vector<Attribute> attributes{};
  std::vector<Requirement> requirements{};
  Goal goal{};
  /// If not 0, each chosen copy goes into one of so many. `copies` holds for all slots together.
  std::size_t slots = 0;
  bool takes_all = false;  ///< Every item has its most copies.
  /// In a conflict, the items with this maximum share one rule, kCopies; 1 is taken for granted.
  Amount usual_max = 1;
  /// In a list, each plan has at least so many items that any one earlier plan lacks,
  std::size_t differ = 0;
  /// and no item is in more plans than this, which is not 0.
  std::optional<std::size_t> exposure{};
};

inline constexpr std::size_t kMostSlots = 10'000;
/// Of items times slots.
inline constexpr std::size_t kMostPlaces = std::size_t{1} << 24;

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
    kRequirement,
    kNeedsAny,
    kExcludes,
    kTakeAll,
    kCopies,
    kEligible,
  };

  Kind kind = Kind::kBudget;
  std::size_t index = 0;              ///< Its budget, group, item or requirement.
  std::size_t needed = 0;             ///< For kNeeds and kExcludes: the other item.
  std::optional<Amount> per_value{};  ///< Of a requirement with `per`.
  friend bool operator==(const Rule&, const Rule&) = default;
};

struct Selection {
  Amount objective = 0;
  std::vector<Choice> plan{};
};

/// Copies of an item in a slot.
struct Placement {
  std::size_t index = 0;
  Amount count = 1;
  std::size_t slot = 0;
  friend bool operator==(const Placement&, const Placement&) = default;
};

/// For a minimum, `bound` is the least that is still possible.
struct RulesResult : PackResult {
  /// If infeasible: rules that cannot all hold, though without any one of them the others can. A
  /// maximum of one copy is taken for granted, as is beside requirements any that is not seen to
  /// matter. Empty if a limit struck first.
  std::vector<Rule> conflict{};
  /// From `best_plans`: distinct selections, best first.
  std::vector<Selection> plans{};
  /// With slots: where the copies of `plan` go, by item and then by slot.
  std::vector<Placement> placements{};
  /// The same for each of `plans`.
  std::vector<std::vector<Placement>> listed_placements{};
};

/// Chooses the items that keep every rule and best meet the goal: by default, the greatest value.
///
/// Stops at `limits` with the best selection so far, if any, and a bound on the optimum.
/// Throws InputError if a cost, a budget or a count is negative, an index is unknown, no limit on
/// an item's copies can be found, or a total could pass kMaxTotal.
/// Time: that of plain `pack` where one limit is all that ties items together; about the same with
/// groups alone; exponential at worst.
[[nodiscard]] RulesResult solve(const RulesProblem& problem, const Limits& limits = {});

inline constexpr std::size_t kMostPlans = 100'000;

/// As `solve`, with the `count` best selections in `plans`, or all if there are fewer. The status
/// is optimal only if the whole list is proven. Plans that differ only in their slots count once.
/// With `differ` or `exposure`, each is the best, given those before it.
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

/// For each requirement, and each value of its `per` in rising order. `result` has a plan.
/// Throws InputError if a sum passes 64 bits.
[[nodiscard]] std::vector<RuleUsage> usage(const RulesProblem& problem, const RulesResult& result);

struct Sensitivity {
  struct Without {
    std::vector<Rule> rules{};  ///< What is dropped.
    Summary best{};             ///< Unknown after a stop, or if nothing then limits the copies.
    bool is_unbounded = false;
  };

  /// The best of all other selections. It is infeasible if there is none.
  RulesResult runner_up{};
  /// For each requirement, budget, take and skip, the count, each group that has limits of its own,
  /// and each other kind of rule as a whole.
  std::vector<Without> without{};
  StopReason stopped_by = StopReason::kNone;
};

/// `best` is optimal. Solves once for each entry, all within `limits`. Throws as `solve` does.
[[nodiscard]] Sensitivity sensitivity(const RulesProblem& problem, const RulesResult& best,
                                      const Limits& limits = {});

struct ExportOptions {
  enum class Format { kLp, kMps };

  Format format = Format::kLp;
  int objective_places = 0;  ///< The objective is written with so many decimals, up to 18.
  /// What the variables are named after; only ASCII letters and digits are kept. Default: numbers.
  std::vector<std::string> item_names{};
  std::vector<std::string> slot_names{};
  std::vector<std::size_t> item_numbers{};  ///< Distinct, for the same. Default: from 1.
};

/// The problem as an integer program, in CPLEX's LP format or in free MPS. Throws as `solve` does.
[[nodiscard]] std::string exported(const RulesProblem& problem, const ExportOptions& options = {});

}  // namespace ration
