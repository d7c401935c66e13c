#pragma once

#include "sequence/lineup.hpp"

namespace ration::sequence {

/// The price per unit of budget that gives the tightest bound. Any price gives a true one, so
/// floating point is safe here. Plans met on the way go to `incumbent`.
[[nodiscard]] double find_price(const Lineup& lineup, Incumbent& incumbent, Watch& watch);

}  // namespace ration::sequence
