#pragma once

#include "ration/sequence.hpp"
#include "sequence/events.hpp"

namespace ration::sequence {

/// The public `solve`, for an observer of Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] SequenceResult solve_observed(const SequenceProblem& problem, const Limits& limits,
                                            const Observing& observer);

}  // namespace ration::sequence
