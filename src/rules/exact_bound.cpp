#include "rules/exact_bound.hpp"

#include <cmath>

namespace ration::rules {

ExactBound::ExactBound(const Program& program)
    : program_(program),
      multipliers_(program.constraints.size()),
      margins_(program.variables.size()) {
  for (const Constraint& constraint : program.constraints) {
    double size = 1 + std::abs(static_cast<double>(constraint.limit));
    for (const auto& [variable, factor] : constraint.terms) {
      size += std::abs(static_cast<double>(factor)) *
              (1 + static_cast<double>(program.variables[variable].range.max));
    }
    sizes_.push_back(size);
  }
}

void ExactBound::evaluate(std::span<const double> multipliers, const Domain& domain) {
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
  for (std::size_t index = 0; index < margins_.size(); ++index) {
    const Variable& variable = program_.variables[index];
    if (domain[index].max == 0) continue;
    Wide margin = variable.value * one_;
    for (const auto& [constraint, factor] : variable.terms)
      margin -= multipliers_[constraint] * factor;
    margins_[index] = margin;
    bound_ += margin * (margin > 0 ? domain[index].max : domain[index].min);
  }
}

Amount ExactBound::value() const {
  return static_cast<Amount>(std::clamp<Wide>(floor_divide(bound_, one_), -kPastLimit, kMaxTotal));
}

double ExactBound::roughly() const {
  return static_cast<double>(bound_) / static_cast<double>(one_);
}

void ExactBound::narrow(Domain& domain, Amount target) const {
  const Wide gap = gap_to(target);
  for (std::size_t index = 0; index < margins_.size(); ++index) {
    const auto [min, max] = domain[index];
    const Wide loss = margins_[index] < 0 ? -margins_[index] : margins_[index];
    if (loss * (max - min) <= gap) continue;
    const Amount width = loss > gap ? 0 : static_cast<Amount>(gap / loss);
    domain.narrow(index,
                  margins_[index] > 0 ? Between{max - width, max} : Between{min, min + width});
  }
}

}  // namespace ration::rules
