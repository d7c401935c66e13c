// Safe bounds (Neumaier and Shcherbina, 2004). Any multipliers from 0 give a valid bound, so the
// simplex may suggest them in floating point; they are rounded to fixed point, and the bound is
// summed in integers. A point's value is the bound less its losses: for each variable, its reduced
// cost times its distance from its better end, and for each constraint, its multiplier times its
// slack.
#pragma once

#include "mip/domain.hpp"

namespace ration::mip {

class SafeBound {
 public:
  explicit SafeBound(const Program& program);

  void evaluate(std::span<const double> multipliers, const Domain& domain);

  /// Within -kPastLimit..kMaxTotal.
  [[nodiscard]] Amount value() const;
  [[nodiscard]] double roughly() const;
  /// What a point that is worth `target` loses. In fixed point, like the two below.
  [[nodiscard]] Wide gap_to(Amount target) const { return bound_ - target * one_; }
  [[nodiscard]] Wide reduced_cost(std::size_t variable) const { return reduced_costs_[variable]; }
  [[nodiscard]] Wide multiplier(std::size_t constraint) const { return multipliers_[constraint]; }

  /// Rules out the values that alone lose more than the gap, which is not negative. `domain` is as
  /// it was evaluated.
  void fix_by_reduced_costs(Domain& domain, Amount target) const;

 private:
  const Program& program_;
  std::vector<double> sizes_;  // The most that each constraint's terms and limit add up to.
  std::vector<Wide> multipliers_;
  std::vector<Wide> reduced_costs_;
  Wide one_ = 1;
  Wide bound_ = 0;
};

}  // namespace ration::mip
