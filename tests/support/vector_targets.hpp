// For the tests and the benchmark of the kernels.
#pragma once

#include <string_view>
#include <vector>

#include "platform/vector_target.hpp"

namespace ration {

/// All that this processor can run, the portable one first.
inline std::vector<VectorTarget> supported_vector_targets() {
  std::vector<VectorTarget> targets;
  for (const auto target : {VectorTarget::kPortable, VectorTarget::kAvx2, VectorTarget::kAvx512}) {
    if (target <= best_vector_target()) targets.push_back(target);
  }
  return targets;
}

inline std::string_view to_string(VectorTarget target) {
  switch (target) {
    case VectorTarget::kAvx2: return "avx2";
    case VectorTarget::kAvx512: return "avx512";
    case VectorTarget::kPortable: break;
  }
  return "portable";
}

}  // namespace ration
