// Evaluates requirements on a plan, from their parsed form.
#pragma once

#include <span>

#include "check/claims.hpp"

namespace ration::checker {

/// As RuleUsage, in the checker's wide integer.
struct Standing {
  std::optional<Amount> per_value;
  Total used;
  Total copies;
  std::optional<Total> min;
  std::optional<Total> max;

  [[nodiscard]] bool holds() const;
};

/// A plan without slots has all its copies in slot 0.
[[nodiscard]] std::vector<Placement> steps_of(std::span<const Choice> plan);

/// Both throw std::overflow_error past 127 bits.
[[nodiscard]] Total measured(const RulesProblem& problem, const Measure& measure,
                             std::span<const Placement> steps);
[[nodiscard]] std::vector<Standing> standings(const RulesProblem& problem, const Requirement& rule,
                                              std::span<const Placement> steps);

}  // namespace ration::checker
