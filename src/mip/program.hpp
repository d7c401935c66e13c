// Rules as an integer program: the greatest sum of values × variables, under sums with a limit.
#pragma once

#include <cstdint>
#include <span>

#include "core/exact.hpp"
#include "mip/copies.hpp"

namespace ration::rules {

struct Term {
  std::uint32_t index;  ///< In a constraint, its variable; in a variable, its constraint.
  Amount coefficient;
};

struct Variable {
  Amount value;
  Between range;
  std::size_t origin;     ///< Its item; in a restricted program, its variable in the whole one.
  bool is_count = false;  ///< It equals the copies in all.
  std::vector<Term> terms{};
};

struct Constraint {
  std::vector<Term> terms;
  Wide limit;
  /// Unlike the others, it may fail with all variables at their least, even after propagation.
  bool is_demand = false;
};

struct Program {
  std::vector<Variable> variables;
  std::vector<Constraint> constraints;
  Amount fixed_value = 0;

  void add(Constraint constraint);
  [[nodiscard]] bool admits(std::span<const Amount> point) const;
  [[nodiscard]] Amount value_of(std::span<const Amount> point) const;
};

/// Each selection is exactly one point of it.
[[nodiscard]] Program program_of(const RulesProblem& problem, const Copies& copies);

[[nodiscard]] Selection selection_at(const Program& program, std::span<const Amount> point);

/// Without the variables that `ranges` fix, and the constraints that then cannot fail.
[[nodiscard]] Program restricted(const Program& program, std::span<const Between> ranges);

}  // namespace ration::rules
