// The linear relaxation: the program with fractions allowed, solved in floating point. What it says
// only guides: a wrong point or multiplier costs time, never the optimum.
#pragma once

#include <memory>

#include "mip/domain.hpp"

namespace ration::mip {

struct LpSolution {
  std::vector<double> point;
  std::vector<double> multipliers;  ///< The worth of a unit of each constraint's limit; from 0.
};

class Relaxation {
 public:
  Relaxation(const Program& program, LimitGuard& guard);

  /// Starts from the last solution. Valid until the next call.
  const LpSolution& solve(const Domain& domain);

 private:
  void load();

  const Program& program_;
  LimitGuard& guard_;
  std::unique_ptr<void, void (*)(void*)> model_;
  // Each variable, each constraint and the values are scaled to about 1.
  std::vector<double> variable_units_;
  std::vector<double> constraint_units_;
  double value_unit_ = 1;
  std::size_t iterations_at_once_ = 0;
  std::vector<double> lower_;
  std::vector<double> upper_;
  LpSolution solution_;
};

}  // namespace ration::mip
