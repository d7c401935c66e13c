#pragma once

#include "pack/events.hpp"
#include "pack/incumbent.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

enum class Technique {
  kAutomatic,
  kCore,
  kWindow,
  kMeetInTheMiddle,
  kDivisors,
  kAggregation,
  kLineBound,
  kCardinalityBound,
  kTable,
  kStateSpaceRelaxation
};

struct Tuning {
  /// For tests, and for a second opinion: this technique runs whatever the problem is like, and the
  /// core search finishes what it leaves. A forced state-space relaxation uses other granularities.
  Technique forced = Technique::kAutomatic;
  VectorTarget target = best_vector_target();
};

/// Makes `incumbent` a proven best selection. The linear bound must be within kMaxTotal.
template <class Observing>
void find_best(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning, LimitGuard& guard,
               const Observing& observer);

}  // namespace ration::pack
