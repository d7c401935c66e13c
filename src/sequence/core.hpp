// The core problem, by reduced-cost fixing: what is left to decide if only plans that reach a
// target count. Their losses fit the gap between bound and target, which fixes most jobs, and keeps
// the count of the others in a narrow band.
#pragma once

#include "sequence/thresholds.hpp"

namespace ration::sequence {

struct CoreJob {
  Amount value;
  Amount cost;
  Amount beside_fixed;  ///< What it adds to the use through the jobs that are fixed in.
  std::uint32_t position;
  std::uint32_t least_count;  ///< Of core jobs chosen, once this one is decided.
  std::uint32_t most_count;

  /// As the `count`-th chosen job of the core.
  [[nodiscard]] Wide use(std::size_t count) const { return Wide{cost} * count + beside_fixed; }
};

struct Core {
  Buffer<CoreJob> jobs;
  Buffer<std::uint32_t> fixed;  ///< The positions of the jobs that every such plan takes.
  Amount fixed_value = 0;
  Amount fixed_use = 0;
  bool is_narrowed = false;

  /// The pairs of a job and a count in the band.
  [[nodiscard]] std::uint64_t cells() const {
    std::uint64_t total = 0;
    for (const CoreJob& job : jobs) total += job.most_count + 1 - job.least_count;
    return total;
  }
};

/// Every job, and every count.
[[nodiscard]] Core whole_core(const SortedJobs& sorted, LimitGuard& guard);

[[nodiscard]] Core narrow_core(const SortedJobs& sorted, const Multiplier& multiplier,
                               const Thresholds& thresholds, Amount target, LimitGuard& guard);

}  // namespace ration::sequence
