#pragma once

#include "route/search_context.hpp"

namespace ration::route {

/// Solves a trip on a graph that cannot refill: the weight-constrained shortest path.
void search_within_one_budget(SearchContext<GraphTopology>& context);

}  // namespace ration::route
