#pragma once

#include "core/vector_target.hpp"
#include "pack/events.hpp"
#include "ration/pack.hpp"

namespace ration::pack {

enum class Technique { kAutomatic, kCore, kTable };

/// Lets tests and benchmarks force one path.
struct Tuning {
  Technique technique = Technique::kAutomatic;
  VectorTarget target = best_vector_target();
};

/// The public `solve`, for an observer of Unobserved or Observer<Event>.
template <class Observing>
[[nodiscard]] PackResult solve_observed(const PackProblem& problem, const Limits& limits,
                                        const Tuning& tuning, const Observing& observer);

}  // namespace ration::pack
