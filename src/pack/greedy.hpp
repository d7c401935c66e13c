#pragma once

#include "pack/events.hpp"
#include "pack/incumbent.hpp"
#include "pack/ratio_order.hpp"

namespace ration::pack {

/// Gives the incumbent a first selection and the linear bound. Returns whether that proves it.
template <class Observing>
bool start_greedily(RatioOrder& order, Incumbent& incumbent, const Observing& observer);

}  // namespace ration::pack
