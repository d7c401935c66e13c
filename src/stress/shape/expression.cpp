#include "stress/shape/expression.hpp"

#include "core/exact.hpp"

namespace ration::shape {
namespace {

// Room for the 2^63 in 2^63-1, while a product of two still fits.
constexpr Wide kMostOnTheWay = Wide{1} << 63;

std::optional<Wide> within_room(Wide number) {
  return magnitude_of(number) <= kMostOnTheWay ? std::optional(number) : std::nullopt;
}

std::optional<Wide> power_of(Wide base, Wide exponent) {
  if (exponent < 0 || exponent > 63) return std::nullopt;
  std::optional<Wide> power = 1;
  while (power && exponent-- > 0) power = within_room(*power * base);
  return power;
}

std::optional<Wide> evaluate(const Expression& expression, std::span<const Amount> variables) {
  if (expression.operation == Expression::kConstant) return expression.number;
  if (expression.operation == Expression::kVariable) return variables[expression.number];
  const auto left = evaluate(expression.operands[0], variables);
  const auto right = evaluate(expression.operands[1], variables);
  if (!left || !right) return std::nullopt;
  switch (expression.operation) {
    case Expression::kAdd: return within_room(*left + *right);
    case Expression::kSubtract: return within_room(*left - *right);
    case Expression::kMultiply: return within_room(*left * *right);
    case Expression::kPower: return power_of(*left, *right);
    case Expression::kMin: return std::min(*left, *right);
    case Expression::kMax: return std::max(*left, *right);
    default: break;
  }
  if (*right == 0) return std::nullopt;
  return floor_divide(*right < 0 ? -*left : *left, magnitude_of(*right));
}

}  // namespace

Expression Expression::of(Operation operation, Expression left, Expression right) {
  Expression result{operation};
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return result;
}

std::optional<Amount> Expression::value(std::span<const Amount> variables) const {
  const auto wide = evaluate(*this, variables);
  return wide && *wide <= INT64_MAX ? std::optional(static_cast<Amount>(*wide)) : std::nullopt;
}

std::vector<std::size_t> Expression::variables() const {
  std::vector<std::size_t> ids;
  if (operation == kVariable) ids.push_back(static_cast<std::size_t>(number));
  for (const Expression& operand : operands) {
    for (const std::size_t id : operand.variables()) ids.push_back(id);
  }
  return ids;
}

bool Expression::mentions(std::size_t id) const {
  return is_variable(id) ||
         std::any_of(operands.begin(), operands.end(),
                     [&](const Expression& operand) { return operand.mentions(id); });
}

}  // namespace ration::shape
