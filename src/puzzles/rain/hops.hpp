// Rain's fast method.
#pragma once

#include "puzzles/rain/map.hpp"
#include "route/events.hpp"

namespace ration::rain {

/// For an observer of Unobserved or Observer<route::Event>, whose nodes are cells.
template <class Observing>
[[nodiscard]] RouteResult search_hops(const Map& map, const Limits& limits,
                                      const Observing& observer);

}  // namespace ration::rain
