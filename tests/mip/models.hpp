// Small integer programs of many shapes, and all their points by enumeration.
#pragma once

#include "core/random.hpp"
#include "mip/cutoff.hpp"
#include "mip/domain.hpp"

namespace ration::test {

/// With at most about so many points in its ranges. The values add up to as much as kMaxTotal, and
/// a coefficient may be as large as an amount can be.
[[nodiscard]] mip::Model random_model(Random& dice, Amount most_points);

[[nodiscard]] std::vector<mip::Point> every_point(const mip::Domain& domain);

/// The best first.
[[nodiscard]] std::vector<Amount> values_of(const std::vector<mip::Point>& points,
                                            const mip::Program& program);

/// A random program, within a domain that some branches have narrowed.
struct RandomNode {
  RandomNode(std::uint64_t seed, Amount most_points);

  /// Of each sign and many sizes, in proportion to each row.
  [[nodiscard]] std::vector<double> random_multipliers(double worth);

  Random dice;
  Limits limits;
  LimitGuard guard{limits};
  mip::Program program;
  mip::Domain domain;
  std::vector<mip::Point> points;  ///< Listed before propagation.
  bool holds;                      ///< What propagation said.
};

}  // namespace ration::test
