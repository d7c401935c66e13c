#pragma once

#include "pack/strategy.hpp"
#include "ration/pack.hpp"

namespace ration::pack {

/// The public `solve`, for an observer of Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] PackResult solve_observed(const PackProblem& problem, const Limits& limits,
                                        const Tuning& tuning, const Observing& observer);

}  // namespace ration::pack
