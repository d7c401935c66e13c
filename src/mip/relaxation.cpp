#include "mip/relaxation.hpp"

#include <cmath>

#include "mip/clp.hpp"

namespace ration::mip {
namespace {

constexpr double kInfinite = 1e30;
// A demand may be missed at this cost a unit. So there is always a solution, and where there would
// be none, its multipliers prove that.
constexpr double kPenalty = 1e5;
// Iterations times the size of the program, between two looks at the limits: some 30 ms.
constexpr std::size_t kWorkAtOnce = 1'000'000;
// Clp's code. It keeps long solves from stalling on rows that tie, but slows short ones.
constexpr int kAlwaysPerturb = 50;
constexpr double kFinestRange = 1e4;

}  // namespace

Relaxation::Relaxation(const Program& program, LimitGuard& guard)
    : program_(program),
      guard_(guard),
      model_(clp().new_model(), clp().delete_model),
      constraint_units_(program.constraints.size(), 1),
      solution_{std::vector<double>(program.variables.size()),
                std::vector<double>(program.constraints.size())} {
  for (const Variable& variable : program.variables) {
    const double unit = std::max(1.0, static_cast<double>(variable.range.max) / kFinestRange);
    variable_units_.push_back(unit);
    value_unit_ = std::max(value_unit_, std::abs(static_cast<double>(variable.value)) * unit);
    for (const auto& [constraint, coefficient] : variable.terms) {
      constraint_units_[constraint] = std::max(constraint_units_[constraint],
                                               std::abs(static_cast<double>(coefficient)) * unit);
    }
  }
  load();
}

void Relaxation::load() {
  std::vector<CoinBigIndex> starts{0};
  std::vector<int> rows;
  std::vector<double> coefficients;
  std::vector<double> objective;
  for (std::size_t index = 0; index < program_.variables.size(); ++index) {
    const Variable& variable = program_.variables[index];
    for (const auto& [constraint, coefficient] : variable.terms) {
      rows.push_back(static_cast<int>(constraint));
      coefficients.push_back(static_cast<double>(coefficient) * variable_units_[index] /
                             constraint_units_[constraint]);
    }
    starts.push_back(static_cast<CoinBigIndex>(rows.size()));
    objective.push_back(-static_cast<double>(variable.value) * variable_units_[index] /
                        value_unit_);
  }
  std::vector<double> limits;
  for (const Constraint& constraint : program_.constraints) {
    if (constraint.is_demand) {
      rows.push_back(static_cast<int>(limits.size()));
      coefficients.push_back(-1);
      starts.push_back(static_cast<CoinBigIndex>(rows.size()));
      objective.push_back(kPenalty);
    }
    limits.push_back(static_cast<double>(constraint.limit) / constraint_units_[limits.size()]);
  }
  lower_.assign(objective.size(), 0);
  upper_.assign(objective.size(), kInfinite);
  clp().set_log_level(model_.get(), 0);
  clp().load(model_.get(), static_cast<int>(objective.size()), static_cast<int>(limits.size()),
             starts.data(), rows.data(), coefficients.data(), lower_.data(), upper_.data(),
             objective.data(), nullptr, limits.data());
  clp().set_scaling(model_.get(), 0);
  iterations_at_once_ = kWorkAtOnce / (objective.size() + limits.size() + 1000) + 3;
  clp().set_most_iterations(model_.get(), static_cast<int>(iterations_at_once_));
}

const LpSolution& Relaxation::solve(const Domain& domain) {
  const std::size_t variables = variable_units_.size();
  for (std::size_t index = 0; index < variables; ++index) {
    lower_[index] = static_cast<double>(domain[index].min) / variable_units_[index];
    upper_[index] = static_cast<double>(domain[index].max) / variable_units_[index];
  }
  void* model = model_.get();
  clp().set_lower(model, lower_.data());
  clp().set_upper(model, upper_.data());
  const std::size_t rounds = 4 * (variables + constraint_units_.size()) / iterations_at_once_ + 3;
  for (std::size_t round = 0; round < rounds; ++round) {
    guard_.tick(std::size_t{1} << 14);
    clp().solve(model, 0);
    if (clp().was_cut_short(model) == 0) break;
    clp().set_perturbation(model, kAlwaysPerturb);
  }
  const auto finite = [](double number) { return std::isfinite(number) ? number : 0; };
  const double* point = clp().point(model);
  for (std::size_t index = 0; index < variables; ++index) {
    solution_.point[index] =
        std::clamp(finite(point[index]), lower_[index], upper_[index]) * variable_units_[index];
  }
  const double* multipliers = clp().multipliers(model);
  for (std::size_t index = 0; index < constraint_units_.size(); ++index) {
    solution_.multipliers[index] =
        std::max(0.0, finite(-multipliers[index] * value_unit_ / constraint_units_[index]));
  }
  return solution_;
}

}  // namespace ration::mip
