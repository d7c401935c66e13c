#pragma once

#include "sequence/bound_table.hpp"
#include "sequence/events.hpp"

namespace ration::sequence {

/// Improves `incumbent` and its bound until they meet.
template <class Observing>
void search_states(const Lineup& lineup, BoundTable& bounds, Incumbent& incumbent, Watch& watch,
                   const Observing& observer);

}  // namespace ration::sequence
