// Passes over rounded values and costs, which guide the choice of a window.
#pragma once

#include <cmath>
#include <cstddef>

#include "platform/vector_target.hpp"

namespace ration::pack {

/// The arrays' length must be a multiple of this; pad them with no cost and the lowest value.
inline constexpr std::size_t kMarginPadding = 32;

struct MarginKernels {
  /// The cost of the pieces whose value is above `price` times their cost.
  float (*cost_above)(const float* values, const float* costs, std::size_t count, float price);
  /// How many pieces have a margin at `price` of at most `width`, either way.
  float (*count_within)(const float* values, const float* costs, std::size_t count, float price,
                        float width);
};

[[nodiscard]] MarginKernels margin_kernels(VectorTarget target);

}  // namespace ration::pack
