// Rain's fast method.
#pragma once

#include "learn/puzzles/rain/map.hpp"
#include "route/events.hpp"

namespace ration::rain {

/// For an observer of Unobserved or Observer<route::Event>, whose nodes are cells.
template <class Observing>
[[nodiscard]] RouteResult search_hops(const Map& map, const Limits& limits,
                                      const Observing& observer);

/// The least health with which the exit can be reached on this map.
[[nodiscard]] Amount least_health(Map map);

}  // namespace ration::rain
