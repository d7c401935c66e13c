#pragma once

#include "route/quest.hpp"

namespace ration::route {

/// Settles a trip on a graph that cannot refill: the weight-constrained shortest path.
void search_within_one_budget(Quest<GraphTopology>& quest);

}  // namespace ration::route
