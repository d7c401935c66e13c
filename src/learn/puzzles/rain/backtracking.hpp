// Rain's textbook method.
#pragma once

#include "core/observer.hpp"
#include "learn/puzzles/rain/map.hpp"

namespace ration::rain {

/// It may try every order of the umbrellas: 1.3 billion calls for 12.
inline constexpr std::size_t kMostUmbrellasForBacktracking = 12;

/// The exit or an umbrella was tried as the next stop.
struct Tried {
  std::size_t depth;  ///< The number of umbrellas taken before.
  Node from;
  Node to;
  Amount distance;
  Amount health;  ///< On leaving `from`. The stop is within reach if these two cover the distance.
  Amount durability;
  Amount moves;  ///< From the start to `to`.
  bool within_reach;
  Amount health_after;  ///< After the rain on `to`, if it is within reach.
  Amount durability_after;
};

using Event = Tried;

/// For an observer of Unobserved or Observer<Event>. An observer may throw Stopped.
template <class Observing>
[[nodiscard]] RouteResult backtrack(const Map& map, const Limits& limits,
                                    const Observing& observer);

}  // namespace ration::rain
