// Decides which search runs when.
#pragma once

#include "route/hierarchy.hpp"
#include "route/quest.hpp"

namespace ration::route {

/// Each settles the quest, unless a limit stops it. `hierarchy` may be null.
void settle(Quest<GraphTopology>& quest, const Hierarchy* hierarchy);
void settle(Quest<GridTopology>& quest, const Hierarchy* hierarchy);

}  // namespace ration::route
