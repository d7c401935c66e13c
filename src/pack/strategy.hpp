#pragma once

#include "pack/events.hpp"
#include "pack/incumbent.hpp"
#include "platform/vector_target.hpp"

namespace ration::pack {

enum class Technique {
  kAutomatic,
  kCore,
  kWindow,
  kTwoLists,
  kDivisors,
  kBundles,
  kLineBound,
  kCountBound,
  kTable,
  kSweeps
};

struct Tuning {
  /// For tests, and for a second opinion: this technique runs whatever the problem is like, and the
  /// core search finishes what it leaves. Forced sweeps use other blurs than the automatic ones.
  Technique forced = Technique::kAutomatic;
  VectorTarget target = best_vector_target();
};

/// Makes `incumbent` a proven best selection. The linear bound must be within kMaxTotal.
template <class Observing>
void find_best(Knapsack knapsack, Incumbent& incumbent, const Tuning& tuning, Watch& watch,
               const Observing& observer);

}  // namespace ration::pack
