#include "platform/vector_target.hpp"

namespace ration {

VectorTarget best_vector_target() {
#if defined(__x86_64__)
  // Every feature that Highway lets the compiler use for the target.
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                    __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
  if (!avx2) return VectorTarget::kPortable;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512cd");
  return avx512 ? VectorTarget::kAvx512 : VectorTarget::kAvx2;
#else
  return VectorTarget::kPortable;
#endif
}

std::vector<VectorTarget> supported_vector_targets() {
  std::vector<VectorTarget> targets;
  for (const auto target : {VectorTarget::kPortable, VectorTarget::kAvx2, VectorTarget::kAvx512}) {
    if (target <= best_vector_target()) targets.push_back(target);
  }
  return targets;
}

std::string_view to_string(VectorTarget target) {
  switch (target) {
    case VectorTarget::kAvx2: return "avx2";
    case VectorTarget::kAvx512: return "avx512";
    case VectorTarget::kPortable: break;
  }
  return "portable";
}

}  // namespace ration
