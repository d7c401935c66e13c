#pragma once

#include "sequence/lineup.hpp"
#include "sequence/solve.hpp"

namespace ration::sequence {

/// Improves `incumbent` and its bound until they meet.
template <class Observing>
void search_in_passes(const Lineup& lineup, const Tuning& tuning, Incumbent& incumbent,
                      Watch& watch, const Observing& observer);

}  // namespace ration::sequence
