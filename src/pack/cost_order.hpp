#pragma once

#include "pack/knapsack.hpp"

namespace ration::pack {

/// Of equal costs, the most valuable comes first.
[[nodiscard]] Buffer<Piece> by_rising_cost(std::span<const Item> pieces, LimitGuard& guard);

}  // namespace ration::pack
