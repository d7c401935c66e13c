#pragma once

#include <optional>

#include "sequence/bound_table.hpp"
#include "sequence/events.hpp"

namespace ration::sequence {

struct Pass {
  const SortedJobs& sorted;
  const Core& core;
  const BoundTable& bounds;
  Amount target;
  std::size_t most_states;  ///< For each count. Past it, those of least profit are dropped.
};

/// Improves `incumbent`, to the optimum if that is at least the target. Returns a bound on the
/// plans that it did not see; nothing if it dropped states for want of room.
template <class Observing>
std::optional<Amount> run_pass(const Pass& pass, Incumbent& incumbent, LimitGuard& guard,
                               const Observing& observer);

}  // namespace ration::sequence
