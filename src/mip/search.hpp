#pragma once

#include "mip/solution_pool.hpp"
#include "mip/tuning.hpp"

namespace ration::mip {

/// Fills `pool` until it is proven, unless a limit or the tuning's work stops it. The model's
/// ranges are not empty, its values add up to kMaxTotal at most, and each row's terms to 2^100.
void search(const Model& model, const Tuning& tuning, SolutionPool& pool, LimitGuard& guard);

struct Wanted {
  std::size_t count = 1;
  Amount least_value = -kMaxTotal;
  Work most_work = kEndlessWork;
};

struct Attempt {
  std::vector<Solution> best;  ///< The best first.
  Amount bound;                ///< On all solutions; at least one less than the least value.
  bool is_whole;               ///< The work was enough.
};

/// A search on behalf of another, which reports no progress. The model is as for `search`.
[[nodiscard]] Attempt attempt(const Model& model, const Wanted& wanted, LimitGuard& guard);

}  // namespace ration::mip
