// With any multipliers from 0, a point's value is the bound less its losses: for each variable, its
// margin times its distance from its better end, and for each constraint, its multiplier times what
// it leaves unused. The multipliers are rounded to fixed point first, so all of this is exact.
#pragma once

#include "rules/domain.hpp"

namespace ration::rules {

class ExactBound {
 public:
  explicit ExactBound(const Program& program);

  void evaluate(std::span<const double> multipliers, const Domain& domain);

  /// Within -kPastLimit..kMaxTotal.
  [[nodiscard]] Amount value() const;
  [[nodiscard]] double roughly() const;
  /// What a point that is worth `target` loses. In fixed point, like the two below.
  [[nodiscard]] Wide gap_to(Amount target) const { return bound_ - target * one_; }
  [[nodiscard]] Wide margin(std::size_t variable) const { return margins_[variable]; }
  [[nodiscard]] Wide multiplier(std::size_t constraint) const { return multipliers_[constraint]; }

  /// Rules out the values that alone lose more than the gap, which is not negative. `domain` is as
  /// it was evaluated.
  void narrow(Domain& domain, Amount target) const;

 private:
  const Program& program_;
  std::vector<double> sizes_;  // The most that each constraint's terms and limit add up to.
  std::vector<Wide> multipliers_;
  std::vector<Wide> margins_;
  Wide one_ = 1;
  Wide bound_ = 0;
};

}  // namespace ration::rules
