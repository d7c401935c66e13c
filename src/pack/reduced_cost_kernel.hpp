// Passes over rounded values and costs, which guide the choice of a window.
#pragma once

#include <cmath>
#include <cstddef>

#include "platform/vector_target.hpp"

namespace ration::pack {

/// The arrays' length must be a multiple of this; pad them with no cost and the lowest value.
inline constexpr std::size_t kKernelPadding = 32;

struct ReducedCostKernels {
  /// The cost of the pieces whose value is above `multiplier` times their cost.
  float (*cost_above)(const float* values, const float* costs, std::size_t count, float multiplier);
  /// How many pieces have a reduced cost at `multiplier` of at most `width`, either way.
  float (*count_within)(const float* values, const float* costs, std::size_t count,
                        float multiplier, float width);
};

[[nodiscard]] ReducedCostKernels reduced_cost_kernels(VectorTarget target);

}  // namespace ration::pack
