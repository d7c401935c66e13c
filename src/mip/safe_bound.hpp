// Safe bounds (Neumaier and Shcherbina, 2004). Any multipliers give a valid bound, so the simplex
// may suggest them in floating point; they are rounded to fixed point, and the bound is summed in
// integers. A point's value is the bound less its losses: for each quantity, its reduced cost times
// its distance from its better end. A sum's reduced cost is its multiplier.
#pragma once

#include "mip/domain.hpp"

namespace ration::mip {

class SafeBound {
 public:
  explicit SafeBound(const Program& program);

  void evaluate(std::span<const double> multipliers, const Domain& domain);
  /// With the same multipliers, on a domain that has narrowed since.
  void update(const Domain& domain);
  /// Whether they show that the domain has no point (Farkas's lemma). Needs `evaluate` afterwards.
  [[nodiscard]] bool refutes(std::span<const double> ray, const Domain& domain);

  /// Within -kPastLimit..kMaxTotal.
  [[nodiscard]] Amount value() const;
  [[nodiscard]] double estimate() const { return roughly(bound_) / roughly(one_); }
  /// What a point that is worth `target` or more loses, at most. In fixed point, like the reduced
  /// costs.
  [[nodiscard]] Wide gap_to(Amount target) const {
    return bound_ - program_->value_from(target) * one_;
  }
  /// Only of one that was not fixed.
  [[nodiscard]] Wide reduced_cost(std::size_t quantity) const { return reduced_costs_[quantity]; }
  /// Whether it is more than the multipliers' rounding could have made of 0.
  [[nodiscard]] bool is_material(std::size_t quantity) const {
    return magnitude_of(reduced_costs_[quantity]) > one_ >> 24;
  }

  /// Rules out the amounts that alone lose more than the gap, which is not negative. `domain` is as
  /// it was last seen.
  void fix_by_reduced_costs(Domain& domain, Amount target) const;

 private:
  void price(std::span<const double> multipliers, double scale, bool with_values,
             const Domain& domain);

  const Program* program_;
  std::vector<double> sizes_;  // The most that each row's terms and limits add up to.
  std::vector<Wide> reduced_costs_;
  std::vector<std::uint32_t> unsettled_;  // The quantities that were not fixed, and have a price.
  Wide one_ = 1;
  Wide settled_ = 0;  // The others' part of the bound.
  Wide bound_ = 0;
};

}  // namespace ration::mip
