// Shortest processing time first (Smith, 1956). Cheap jobs go first in any best order: swapping two
// neighbours changes the total only by the difference of their costs. So the order is settled by
// sorting, and only the selection is searched. Read from the dearest job down, the k-th chosen job
// uses k times its own cost.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/buffer.hpp"
#include "core/exact.hpp"
#include "ration/sequence.hpp"

namespace ration::sequence {

struct Candidate {
  Amount value;
  Amount cost;
  std::uint32_t index;  ///< Into the problem's jobs.
};

/// The jobs that are worth something and fit the budget alone, dearest first; of equal costs,
/// the most valuable first.
struct SortedJobs {
  Buffer<Candidate> jobs;
  Amount budget;
  Amount total_value;
  std::size_t most;  ///< No plan has more jobs.
};

/// How many jobs a plan may have.
struct Cardinality {
  std::size_t least = 0;
  std::size_t most = SIZE_MAX;
};

/// The best plan so far, and the best that is still possible.
struct Incumbent {
  std::vector<std::uint32_t> indexes;  ///< Into the problem's jobs, in the order to do them.
  Amount value = 0;
  Amount bound = 0;
};

/// Throws InputError for a problem that `solve` refuses. Returns the value of all jobs that fit.
[[nodiscard]] Amount validate(const SequenceProblem& problem);

[[nodiscard]] SortedJobs sort_jobs(const SequenceProblem& problem, Amount total_value,
                                   LimitGuard& guard);

/// The step of doing a job after `last`. Totals stop growing at the greatest Amount.
[[nodiscard]] ScheduledJob step_after(const ScheduledJob& last, std::size_t index, Amount cost);

/// The steps of doing these jobs in this order.
[[nodiscard]] std::vector<ScheduledJob> schedule(const SequenceProblem& problem,
                                                 std::span<const std::uint32_t> indexes);

}  // namespace ration::sequence
