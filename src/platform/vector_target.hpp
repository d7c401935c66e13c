// Highway's own dispatch lives in its shared library, which takes 4.6 ms to load. Kernels use its
// headers alone, and are chosen here.
#pragma once

#include <type_traits>

namespace ration {

enum class VectorTarget { kPortable, kAvx2, kAvx512 };

[[nodiscard]] VectorTarget best_vector_target();

/// The widest version that was compiled (the others are null) and that `target` allows.
template <class Function>
Function* choose_kernel(VectorTarget target, Function* portable,
                        std::type_identity_t<Function*> avx2,
                        std::type_identity_t<Function*> avx512) {
  if (target == VectorTarget::kAvx512 && avx512 != nullptr) return avx512;
  if (target != VectorTarget::kPortable && avx2 != nullptr) return avx2;
  return portable;
}

}  // namespace ration

/// In a file that Highway compiles once per target: the version of `name` for `target`.
#define RATION_KERNEL(target, name)                                                  \
  ::ration::choose_kernel(target, &HWY_STATIC_DISPATCH(name), HWY_CHOOSE_AVX2(name), \
                          HWY_CHOOSE_AVX3(name))
