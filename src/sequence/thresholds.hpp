// A dual certificate: why the Lagrangian plan is best, in terms that can be checked job by job.
//
// Call the jobs of one cost a tier. If k jobs are chosen down to the end of a tier, and the next
// tier is cheaper by d, that tier's end uses d × k(k+1)/2; these terms add up to the plan's use.
// Each is convex in k, so it lies above a line through the Lagrangian plan's count. Summed from the
// cheapest tier up, the slopes of those lines give each tier a threshold: what one more job there
// is charged.
//
// Any plan's value is then at most the bound less its losses, none of which is negative: for each
// job on the wrong side of its threshold, the distance; and for each tier's end, the height of the
// convex term above its line.
#pragma once

#include "sequence/lagrangian_dual.hpp"

namespace ration::sequence {

struct Tier {
  std::uint32_t begin;  ///< Its positions. The Lagrangian plan takes those before `split`.
  std::uint32_t split;
  std::uint32_t end;
  Wide threshold;
  /// The loss at its end for one job more than the Lagrangian plan, and for one fewer. Each further
  /// job loses their sum more than the one before.
  Wide first_more;
  Wide first_fewer;
};

struct Thresholds {
  Thresholds(const SortedJobs& sorted, const Multiplier& multiplier, const Buffer<bool>& taken,
             Cardinality rule, LimitGuard& guard);

  Buffer<Tier> tiers;
  std::size_t count;  ///< Of the Lagrangian plan.
  bool may_end_above;
  bool may_end_below;
  /// For each job that a plan ends away from a count that the rule holds it to.
  Wide rule_loss = 0;
  Wide bound = 0;  ///< In the multiplier's fixed point.
};

}  // namespace ration::sequence
