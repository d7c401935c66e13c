#include "mip/scaled_program.hpp"

#include <cmath>

#include "core/random.hpp"

namespace ration::mip {
namespace {

constexpr double kFinestRange = 1e3;
constexpr std::size_t kDenseOneIn = 6;
// The perturbation is this share of a step in value, but stays well between rounding errors and
// real differences of cost.
constexpr double kPerturbedShare = 1e-3;
constexpr double kLeastPerturbation = 1e-11;
constexpr double kMostPerturbation = 1e-6;

}  // namespace

ScaledProgram::ScaledProgram(const Program& program)
    : variables(program.variables.size()), dense_rows(program.constraints.size()) {
  units.reserve(program.quantities());
  for (const Variable& variable : program.variables) {
    units.push_back(std::max(1.0, static_cast<double>(variable.max) / kFinestRange));
    value_unit = std::max(value_unit, std::abs(static_cast<double>(variable.value)) * units.back());
  }
  rows.entries.reserve(program.rows.entries.size());
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    double unit = 1;
    for (const auto& [variable, coefficient] : program.rows[row]) {
      rows.entries.push_back({variable, static_cast<double>(coefficient) * units[variable]});
      unit = std::max(unit, std::abs(rows.entries.back().coefficient));
    }
    units.push_back(unit);
    for (RealTerm& term : rows.open_line()) term.coefficient /= unit;
    rows.end_line();
    if (rows[row].size() * kDenseOneIn < variables) continue;
    dense_rows[row].resize(variables);
    for (const auto& [variable, coefficient] : rows[row]) dense_rows[row][variable] = coefficient;
  }
  columns.entries.reserve(rows.entries.size() + rows.size());
  columns.transpose(rows, variables);
  for (std::uint32_t row = 0; row < rows.size(); ++row) columns.add_line({{RealTerm{row, -1}}});

  costs.resize(units.size());
  perturbed_costs.resize(units.size());
  const double perturbation =
      std::clamp(kPerturbedShare * static_cast<double>(program.value_step) / value_unit,
                 kLeastPerturbation, kMostPerturbation);
  Random random(1);
  for (std::size_t index = 0; index < variables; ++index) {
    costs[index] = -static_cast<double>(program.variables[index].value) * units[index] / value_unit;
    perturbed_costs[index] =
        costs[index] + perturbation * (0.01 + std::abs(costs[index])) * (0.5 + random.share());
  }
}

}  // namespace ration::mip
