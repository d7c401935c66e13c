// Questions about the reserve: the least that would do, and what each one costs.
#pragma once

#include "route/hierarchy.hpp"
#include "route/search_context.hpp"

namespace ration::route {

/// Sets `cut_off` or `least_reserve` in the result of a trip that has no walk.
template <class Topology>
void explain_no_walk(SearchContext<Topology>& context, const Hierarchy* hierarchy);

/// Adds the points to `tradeoff` by rising cost. Each has passed the checker.
template <class Topology>
void trace_tradeoff(const Network& network, const Topology& topology, const Trip& asked,
                    Tradeoff& tradeoff, LimitGuard& guard);

}  // namespace ration::route
