#pragma once

#include "ration/route.hpp"
#include "route/events.hpp"
#include "route/tuning.hpp"

namespace ration::route {

/// The public `solve`. With a `work` above 0 it first builds a hierarchy, as a Router does.
[[nodiscard]] RouteResult solve_tuned(const RouteProblem& problem, const Limits& limits,
                                      const Tuning& tuning, std::size_t work = 0);

/// One label search and no escalation: enough for a puzzle, and short to tell. For an observer of
/// Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] RouteResult solve_plainly(const RouteProblem& problem, const Limits& limits,
                                        const Observing& observer);

}  // namespace ration::route
