#pragma once

#include "sequence/solve.hpp"
#include "sequence/sorted_jobs.hpp"

namespace ration::sequence {

/// Improves `incumbent` and its bound until they meet.
template <class Observing>
void search_in_passes(const SortedJobs& sorted, const Tuning& tuning, Incumbent& incumbent,
                      LimitGuard& guard, const Observing& observer);

}  // namespace ration::sequence
