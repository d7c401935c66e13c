#include "mip/program.hpp"

#include <numeric>

namespace ration::mip {

Interval Program::reach(std::span<const Term> terms) const {
  Interval sum{0, 0};
  for (const auto& [variable, coefficient] : terms)
    (coefficient > 0 ? sum.max : sum.min) += Wide{coefficient} * variables[variable].max;
  return sum;
}

void Program::end_row(Constraint constraint) {
  const auto [least, most] = reach(rows.open_line());
  constraint.limits = {std::clamp(constraint.limits.min, least, most + 1),
                       std::clamp(constraint.limits.max, least - 1, most)};
  constraints.push_back(constraint);
  rows.end_line();
}

void Program::finish() {
  columns.transpose(rows, variables.size());
  value_step = 0;
  for (std::size_t index = 0; index < variables.size() && value_step != 1; ++index) {
    if (variables[index].max > 0) value_step = std::gcd(value_step, variables[index].value);
  }
  value_step = std::max<Amount>(value_step, 1);
}

Wide Program::sum_at(std::size_t row, std::span<const Amount> point) const {
  Wide sum = 0;
  for (const auto& [variable, coefficient] : rows[row]) sum += Wide{coefficient} * point[variable];
  return sum;
}

bool Program::admits(std::span<const Amount> point) const {
  for (std::size_t row = 0; row < constraints.size(); ++row) {
    const Wide sum = sum_at(row, point);
    if (sum < constraints[row].limits.min || sum > constraints[row].limits.max) return false;
  }
  return true;
}

Amount Program::value_of(std::span<const Amount> point) const {
  Amount value = fixed_value;
  for (std::size_t index = 0; index < point.size(); ++index)
    value += variables[index].value * point[index];
  return value;
}

Amount Program::value_from(Amount value) const {
  if (value_step == 1) return value;
  return capped(fixed_value - floor_divide(Wide{fixed_value} - value, value_step) * value_step);
}

Amount Program::value_up_to(Amount value) const {
  if (value_step == 1) return value;
  const Wide below = floor_divide(Wide{value} - fixed_value, value_step) * value_step;
  return static_cast<Amount>(std::max<Wide>(fixed_value + below, -kPastLimit));
}

Program program_of(const Model& model) {
  constexpr Wide kNoLimit = Wide{1} << 120;
  Program program;
  program.variables.reserve(model.columns.size());
  for (const auto& [value, range] : model.columns) {
    const bool is_decision = program.variables.size() < model.decisions;
    program.variables.push_back({range.max > 0 ? value : 0, range.max - range.min, is_decision});
    program.fixed_value += value * range.min;
  }
  for (const std::uint32_t total : model.totals) program.variables[total].is_total = true;
  for (const Row& row : model.rows) {
    Wide fixed = 0;
    for (const Term& term : row.terms)
      fixed += Wide{term.coefficient} * model.columns[term.index].range.min;
    program.rows.entries.insert(program.rows.entries.end(), row.terms.begin(), row.terms.end());
    program.end_row({{row.min.value_or(-kNoLimit) - fixed, row.max.value_or(kNoLimit) - fixed},
                     row.is_subtotal ? RowKind::kSubtotal : RowKind::kRule});
  }
  program.finish();
  return program;
}

}  // namespace ration::mip
