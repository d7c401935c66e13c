#pragma once

#include "ration/route.hpp"
#include "route/events.hpp"

namespace ration::route {

struct Tuning {
  /// A search that has settled this many labels (some 10 ms) pauses to find any walk at all, so
  /// that a stop has a plan to show, and a trip with no walk ends early.
  std::size_t labels_before_first_plan = 50'000;
};

/// The public `solve`, for an observer of Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] RouteResult solve_observed(const RouteProblem& problem, const Limits& limits,
                                         const Tuning& tuning, const Observing& observer);

}  // namespace ration::route
