// A model in the form that the search works on. Each variable runs from 0. Each row's sum is a
// whole number between two limits, so the search can narrow it, price it and branch on it like a
// variable. Together they are the program's quantities: the variables first, and then the sums.
#pragma once

#include "mip/model.hpp"
#include "mip/sparse_matrix.hpp"

namespace ration::mip {

struct Interval {
  Wide min;
  Wide max;
  friend bool operator==(const Interval&, const Interval&) = default;
};

struct Variable {
  Amount value;
  Amount max;
  bool is_decision;
  bool is_total = false;
};

/// By rising priority in branching. The first two are never branched on.
enum class RowKind : std::uint8_t { kCut, kRule, kSubtotal, kCount, kQuotient };

struct Constraint {
  Interval limits;
  RowKind kind = RowKind::kRule;
  /// Of quotients: the row that was divided, unless the values were, or its limits are close.
  std::optional<std::uint32_t> dividend{};
};

struct Program {
  std::vector<Variable> variables;
  std::vector<Constraint> constraints;
  SparseMatrix<Term> rows;
  SparseMatrix<Term> columns;
  Amount fixed_value = 0;
  Amount value_step = 1;  ///< Any two points' values differ by a multiple of it.

  /// Makes a row of the open line of `rows`. Its limits are cut down to what the sum can reach.
  void end_row(Constraint constraint);
  /// After the last row.
  void finish();

  [[nodiscard]] std::size_t quantities() const { return variables.size() + constraints.size(); }
  /// A measure of one pass over it.
  [[nodiscard]] std::size_t size() const { return quantities() + rows.entries.size(); }
  /// A decision is like a rule's sum, an indicator like a subtotal, and a total like a cut.
  [[nodiscard]] RowKind kind_of(std::size_t quantity) const {
    if (quantity >= variables.size()) return constraints[quantity - variables.size()].kind;
    if (variables[quantity].is_total) return RowKind::kCut;
    return variables[quantity].is_decision ? RowKind::kRule : RowKind::kSubtotal;
  }
  [[nodiscard]] Interval reach(std::span<const Term> terms) const;
  [[nodiscard]] Wide sum_at(std::size_t row, std::span<const Amount> point) const;
  [[nodiscard]] bool admits(std::span<const Amount> point) const;
  [[nodiscard]] Amount value_of(std::span<const Amount> point) const;
  /// The nearest that a point could be worth, at or above `value`, and at or below it.
  [[nodiscard]] Amount value_from(Amount value) const;
  [[nodiscard]] Amount value_up_to(Amount value) const;
};

/// Its variables are the model's columns, less their minima.
[[nodiscard]] Program program_of(const Model& model);

}  // namespace ration::mip
