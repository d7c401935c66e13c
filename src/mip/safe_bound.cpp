#include "mip/safe_bound.hpp"

#include <bit>
#include <cmath>

namespace ration::mip {

SafeBound::SafeBound(const Program& program)
    : program_(&program), reduced_costs_(program.quantities()) {
  for (std::size_t row = 0; row < program.constraints.size(); ++row) {
    double size = 1;
    for (const auto& [variable, coefficient] : program.rows[row]) {
      size += 2 * std::abs(static_cast<double>(coefficient)) *
              (1 + static_cast<double>(program.variables[variable].max));
    }
    sizes_.push_back(size);
  }
}

void SafeBound::price(std::span<const double> multipliers, double scale, bool with_values,
                      const Domain& domain) {
  const double most_each = 0x1p120 / static_cast<double>(sizes_.size() + 1);
  double magnitude = 0x1p64;
  for (std::size_t row = 0; row < sizes_.size(); ++row)
    magnitude += std::min(std::abs(multipliers[row]) * scale * sizes_[row], most_each);
  one_ = Wide{1} << 60;
  for (scale *= 0x1p60; one_ > 1 && magnitude * roughly(one_) > 0x1p124; scale /= 4) one_ /= 4;

  const std::size_t variables = program_->variables.size();
  const Wide value_factor = with_values ? one_ : 0;
  Wide* const row_prices = reduced_costs_.data() + variables;
  settled_ = program_->fixed_value * value_factor;
  unsettled_.clear();
  for (std::uint32_t row = 0; row < sizes_.size(); ++row) {
    row_prices[row] = 0;
    if (multipliers[row] == 0) continue;
    const double most = most_each / sizes_[row] * roughly(one_);
    row_prices[row] = static_cast<Wide>(std::clamp(multipliers[row] * scale, -most, most));
    unsettled_.push_back(static_cast<std::uint32_t>(variables + row));
  }
  for (std::uint32_t index = 0; index < variables; ++index) {
    if (domain[index].max == 0) continue;
    Wide reduced_cost = program_->variables[index].value * value_factor;
    for (const auto& [row, coefficient] : program_->columns[index])
      reduced_cost -= row_prices[row] * coefficient;
    reduced_costs_[index] = reduced_cost;
    if (domain.is_fixed(index)) {
      settled_ += reduced_cost * domain[index].max;
    } else {
      unsettled_.push_back(index);
    }
  }
  update(domain);
}

void SafeBound::update(const Domain& domain) {
  bound_ = settled_;
  for (const std::uint32_t quantity : unsettled_) {
    const auto [min, max] = domain.range_of(quantity);
    bound_ += reduced_costs_[quantity] * (reduced_costs_[quantity] > 0 ? max : min);
  }
}

void SafeBound::evaluate(std::span<const double> multipliers, const Domain& domain) {
  price(multipliers, 1, true, domain);
}

bool SafeBound::refutes(std::span<const double> ray, const Domain& domain) {
  double size = 0;
  for (std::size_t row = 0; row < ray.size(); ++row) size += std::abs(ray[row]) * sizes_[row];
  if (!(size > 0 && size < HUGE_VAL)) return false;
  price(ray, 0x1p62 / size, false, domain);
  return bound_ < 0;
}

Amount SafeBound::value() const {
  const Wide whole = bound_ >> std::countr_zero(static_cast<std::uint64_t>(one_));
  return program_->value_up_to(
      static_cast<Amount>(std::clamp<Wide>(whole, -kPastLimit, kMaxTotal)));
}

void SafeBound::fix_by_reduced_costs(Domain& domain, Amount target) const {
  const Wide gap = gap_to(target);
  for (const std::uint32_t quantity : unsettled_) {
    const auto [min, max] = domain.range_of(quantity);
    const Wide loss = magnitude_of(reduced_costs_[quantity]);
    if (loss * (max - min) <= gap) continue;
    const Wide width = loss > gap ? 0 : gap / loss;
    domain.narrow({quantity, reduced_costs_[quantity] > 0 ? Interval{max - width, max}
                                                          : Interval{min, min + width}});
  }
}

}  // namespace ration::mip
