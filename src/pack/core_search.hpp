#pragma once

#include <cstdint>

#include "pack/events.hpp"
#include "pack/ratio_order.hpp"

namespace ration::pack {

/// Improves `incumbent`, and proves it best unless that takes more than `max_states` states.
/// Some piece must be left out by greedy, and the linear bound must be within kMaxTotal.
template <class Observing>
void search_core(RatioOrder& order, Amount budget, std::uint64_t max_states, Incumbent& incumbent,
                 Watch& watch, const Observing& observer);

}  // namespace ration::pack
