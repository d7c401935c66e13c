// Decides which search runs when.
#pragma once

#include "route/hierarchy.hpp"
#include "route/search_context.hpp"

namespace ration::route {

/// Each proves the answer, unless a limit stops it. `hierarchy` may be null.
void find_best(SearchContext<GraphTopology>& context, const Hierarchy* hierarchy);
void find_best(SearchContext<GridTopology>& context, const Hierarchy* hierarchy);

}  // namespace ration::route
