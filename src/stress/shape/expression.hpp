// The arithmetic of a shape's bounds and counts.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ration/amount.hpp"

namespace ration::shape {

struct Expression {
  enum Operation { kConstant, kVariable, kAdd, kSubtract, kMultiply, kDivide, kPower, kMin, kMax };

  Operation operation = kConstant;
  Amount number = 0;  ///< The constant, or the variable's id.
  std::vector<Expression> operands{};

  [[nodiscard]] static Expression constant(Amount number) { return {kConstant, number}; }
  [[nodiscard]] static Expression variable(std::size_t id) {
    return {kVariable, static_cast<Amount>(id)};
  }
  [[nodiscard]] static Expression of(Operation operation, Expression left, Expression right);

  /// Nothing if it passes 64 bits, or divides by 0. Division rounds down.
  [[nodiscard]] std::optional<Amount> value(std::span<const Amount> variables) const;
  [[nodiscard]] std::vector<std::size_t> variables() const;
  [[nodiscard]] bool mentions(std::size_t id) const;
  [[nodiscard]] bool is_variable(std::size_t id) const {
    return operation == kVariable && number == static_cast<Amount>(id);
  }
};

}  // namespace ration::shape
