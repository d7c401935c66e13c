// Each of the 32 places of a block has a sum of its own, and those are added in order. So every
// target rounds alike, and the plan does not depend on the processor.
#include "pack/reduced_cost_kernel.hpp"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pack/reduced_cost_kernel.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ration::pack::HWY_NAMESPACE {

// The loops have a fixed width and no dependence, so the compiler vectorises them for each target.
template <class Term>
HWY_INLINE float sum_terms(const float* values, const float* costs, std::size_t count, Term term) {
  std::array<float, kKernelPadding> sums{};
  for (std::size_t block = 0; block < count; block += kKernelPadding) {
    for (std::size_t lane = 0; lane < kKernelPadding; ++lane)
      sums[lane] += term(values[block + lane], costs[block + lane]);
  }
  for (std::size_t half = kKernelPadding / 2; half > 0; half /= 2) {
    for (std::size_t lane = 0; lane < half; ++lane) sums[lane] += sums[lane + half];
  }
  return sums[0];
}

float cost_above(const float* values, const float* costs, std::size_t count, float multiplier) {
  return sum_terms(values, costs, count, [multiplier](float value, float cost) HWY_ATTR {
    return value > multiplier * cost ? cost : 0.0F;
  });
}

float count_within(const float* values, const float* costs, std::size_t count, float multiplier,
                   float width) {
  return sum_terms(values, costs, count, [multiplier, width](float value, float cost) HWY_ATTR {
    return std::abs(value - multiplier * cost) <= width ? 1.0F : 0.0F;
  });
}

}  // namespace ration::pack::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ration::pack {

ReducedCostKernels reduced_cost_kernels(VectorTarget target) {
  return {RATION_KERNEL(target, cost_above), RATION_KERNEL(target, count_within)};
}

}  // namespace ration::pack
#endif
