// What the route solver reports to an observer.
#pragma once

#include <optional>

#include "core/observer.hpp"
#include "route/resources.hpp"

namespace ration::route {

/// A label was dropped, or (if kept) taken from the queue and expanded.
struct LabelJudged {
  Node node;
  std::optional<Node> came_from;
  Amount cost;
  Amount bound;  ///< Its cost plus the least cost from here to the goal.
  Level level;   ///< After any refill. The total is negative if it ran dry.
  Fate fate;
};

using Event = LabelJudged;

}  // namespace ration::route
