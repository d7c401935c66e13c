#pragma once

#include "ration/sequence.hpp"
#include "sequence/events.hpp"

namespace ration::sequence {

/// Tests set these low, so that small problems reach every technique.
struct Tuning {
  /// With fewer jobs, the whole table of bounds is quicker than a core for each pass.
  std::size_t jobs_for_a_core = 25;
  /// For each count, in the first pass over a core. Where plans tie in their thousands, a thin
  /// pass finds one that meets the bound long before a full one.
  std::size_t first_states = 16;
  /// A pass with room for this many states a job takes about as long as two more duals.
  std::size_t states_before_branching = 400;
  /// For a whole table of bounds: 128 MiB. Larger tables, as of a million jobs, have coarser cells.
  std::size_t stairs = 1 << 23;
};

/// The public `solve`, for an observer of Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] SequenceResult solve_observed(const SequenceProblem& problem, const Limits& limits,
                                            const Tuning& tuning, const Observing& observer);

}  // namespace ration::sequence
