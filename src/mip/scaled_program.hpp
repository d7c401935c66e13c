// A program in floating point, for the simplex: minimise costs, where each row's terms less its sum
// are 0. Each variable, each row and the costs are scaled to about 1.
#pragma once

#include "mip/program.hpp"

namespace ration::mip {

struct ScaledProgram {
  explicit ScaledProgram(const Program& program);

  std::size_t variables;
  RealMatrix columns;  ///< Of all quantities.
  RealMatrix rows;     ///< Of the variables alone.
  /// For a row that has a good share of all variables, each one's coefficient. Otherwise empty.
  std::vector<std::vector<double>> dense_rows;
  std::vector<double> units;  ///< What 1 stands for, in each quantity.
  std::vector<double> costs;
  /// Each a little higher, by chance: among ties the dual simplex could otherwise stall.
  std::vector<double> perturbed_costs;
  double value_unit = 1;
};

}  // namespace ration::mip
