// A model in the form that the search works on: each sum has only an upper limit, and each variable
// knows its constraints.
#pragma once

#include <span>

#include "mip/model.hpp"

namespace ration::mip {

struct Variable {
  Amount value;
  Between range;
  std::size_t origin;     ///< Its column; in a restricted program, its variable in the whole one.
  bool is_count = false;  ///< It equals the sum of the decisions.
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

/// Its variables are the model's columns, and then perhaps the count.
[[nodiscard]] Program program_of(const Model& model);

/// Without the variables that `ranges` fix, and the constraints that then cannot fail.
[[nodiscard]] Program restricted(const Program& program, std::span<const Between> ranges);

}  // namespace ration::mip
