#pragma once

#include <cstdint>

namespace ration {

/// A value, cost, budget or drain. Decimals are scaled to whole numbers before they get here.
using Amount = std::int64_t;

/// Totals up to this (2^62) are exact. A problem whose totals could pass it is refused.
inline constexpr Amount kMaxTotal = Amount{1} << 62;

}  // namespace ration
