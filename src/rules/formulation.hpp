// A problem's rules as integer rows. Each plan is exactly one solution, once the indicators are
// linked. A minimum is the maximum of the opposite.
#pragma once

#include <span>

#include "core/limit_guard.hpp"
#include "rules/indicators.hpp"

namespace ration::rules {

// Up to here, the search does as well or better with a total written out for each value of a `per`.
inline constexpr std::size_t kMostRepeatedTerms = 100'000;

class Formulation {
 public:
  /// `problem` is valid. Both outlive it. Throws InputError past the limit on coefficients.
  Formulation(const RulesProblem& problem, LimitGuard& guard,
              std::size_t most_repeated_terms = kMostRepeatedTerms);

  [[nodiscard]] const RulesProblem& problem() const { return *problem_; }

  // For a list, after `plan` has got its place.

  /// Some item has another number of copies.
  void exclude(std::span<const Choice> plan);
  /// At least `count` items are chosen that it lacks.
  void differ_from(std::span<const Choice> plan, std::size_t count);
  void forbid(std::size_t item);

  Decisions decisions;
  Indicators indicators;
  mip::Model model;
  /// If the goal counts slots: for each that has a value of its own, the column that it is used.
  std::map<std::size_t, std::uint32_t> slot_use;

 private:
  using Sum = std::vector<mip::Term>;

  void add_columns();
  void add_goal(const Measure& measure);
  void add_budgets_and_count();
  void add_ties();
  void add_requirement(std::size_t index);
  /// Adds `factor` times that the item has `copies` or more.
  void add_at_least(Amount copies, std::size_t item, Amount factor, Sum& sum);
  void add_measure(const Measure& measure, Amount factor, const Members& members, Sum& sum);
  void list_totals(const Requirement& rule, std::size_t scopes);
  void add_summands(std::span<const Summand> summands, int sign, const Members& scope, Sum& sum);
  void add_row(mip::Row row);

  const RulesProblem* problem_;
  LimitGuard* guard_;
  std::size_t most_repeated_terms_;
  std::size_t coefficients_ = 0;
  std::map<const Summand*, Sum> totals_;  // Each is the same for all values of its `per`.
};

}  // namespace ration::rules
