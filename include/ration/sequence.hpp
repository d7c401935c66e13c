#pragma once

#include <cstddef>
#include <vector>

#include "ration/amount.hpp"
#include "ration/limits.hpp"
#include "ration/result.hpp"

namespace ration {

struct Job {
  Amount value = 0;  ///< A job worth nothing or less is never done.
  Amount cost = 0;   ///< Not negative.
};

/// Doing a job uses its own cost plus the costs of all jobs done before it.
struct SequenceProblem {
  std::vector<Job> jobs{};
  Amount budget = 0;  ///< Not negative. It may be used up exactly.
};

struct ScheduledJob {
  std::size_t index = 0;  ///< Into `SequenceProblem::jobs`, from 0.
  Amount start = 0;       ///< The costs of the jobs before it.
  Amount finish = 0;      ///< `start` plus its own cost: what it takes from the budget.
  Amount used = 0;        ///< The budget used so far, this job included.
  friend bool operator==(const ScheduledJob&, const ScheduledJob&) = default;
};

/// The plan lists the jobs in the order to do them.
using SequenceResult = Result<ScheduledJob>;

/// Chooses which jobs to do, and in what order, for the greatest total value.
///
/// Stops at `limits` with the best plan so far and a bound on the optimum.
/// Throws InputError if a cost or the budget is negative, or if the values of the jobs that fit
/// add up to more than kMaxTotal.
/// Time: O(jobs^1.5), with a small factor, on typical input; O(jobs² × budget) at worst.
[[nodiscard]] SequenceResult solve(const SequenceProblem& problem, const Limits& limits = {});

}  // namespace ration
