#include "mip/safe_bound.hpp"

#include <cmath>

namespace ration::mip {

SafeBound::SafeBound(const Program& program)
    : program_(program),
      multipliers_(program.constraints.size()),
      reduced_costs_(program.variables.size()) {
  for (const Constraint& constraint : program.constraints) {
    double size = 1 + std::abs(static_cast<double>(constraint.limit));
    for (const auto& [variable, coefficient] : constraint.terms) {
      size += std::abs(static_cast<double>(coefficient)) *
              (1 + static_cast<double>(program.variables[variable].range.max));
    }
    sizes_.push_back(size);
  }
}

void SafeBound::evaluate(std::span<const double> multipliers, const Domain& domain) {
  const double most_each = 0x1p120 / static_cast<double>(sizes_.size() + 1);
  const auto tamed = [&](std::size_t index) {
    return std::min(multipliers[index], most_each / sizes_[index]);
  };
  double magnitude = 0x1p63;
  for (std::size_t index = 0; index < sizes_.size(); ++index)
    magnitude += tamed(index) * sizes_[index];
  for (one_ = Wide{1} << 60; one_ > 1 && magnitude * static_cast<double>(one_) > 0x1p124;)
    one_ /= 4;

  bound_ = program_.fixed_value * one_;
  for (std::size_t index = 0; index < sizes_.size(); ++index) {
    multipliers_[index] =
        multipliers[index] > 0 ? static_cast<Wide>(tamed(index) * static_cast<double>(one_)) : 0;
    bound_ += multipliers_[index] * program_.constraints[index].limit;
  }
  for (std::size_t index = 0; index < reduced_costs_.size(); ++index) {
    const Variable& variable = program_.variables[index];
    if (domain[index].max == 0) continue;
    Wide reduced_cost = variable.value * one_;
    for (const auto& [constraint, coefficient] : variable.terms)
      reduced_cost -= multipliers_[constraint] * coefficient;
    reduced_costs_[index] = reduced_cost;
    bound_ += reduced_cost * (reduced_cost > 0 ? domain[index].max : domain[index].min);
  }
}

Amount SafeBound::value() const {
  return static_cast<Amount>(std::clamp<Wide>(floor_divide(bound_, one_), -kPastLimit, kMaxTotal));
}

double SafeBound::roughly() const {
  return static_cast<double>(bound_) / static_cast<double>(one_);
}

void SafeBound::fix_by_reduced_costs(Domain& domain, Amount target) const {
  const Wide gap = gap_to(target);
  for (std::size_t index = 0; index < reduced_costs_.size(); ++index) {
    const auto [min, max] = domain[index];
    const Wide loss = reduced_costs_[index] < 0 ? -reduced_costs_[index] : reduced_costs_[index];
    if (loss * (max - min) <= gap) continue;
    const Amount width = loss > gap ? 0 : static_cast<Amount>(gap / loss);
    domain.narrow(
        index, reduced_costs_[index] > 0 ? Between{max - width, max} : Between{min, min + width});
  }
}

}  // namespace ration::mip
