// What a breadth-first search over cells remembers of the walkers that have been on one.
#pragma once

namespace ration::rain {

enum class VisitedMark { kFlag, kHealth, kDurability, kSum, kBoth };

/// Whether the mark of `earlier` makes the search drop `later`. Only kBoth is right.
template <class Walker>
[[nodiscard]] bool seems_as_good(const Walker& earlier, const Walker& later, VisitedMark mark) {
  switch (mark) {
    case VisitedMark::kFlag: return true;
    case VisitedMark::kHealth: return earlier.health >= later.health;
    case VisitedMark::kDurability: return earlier.durability >= later.durability;
    case VisitedMark::kSum:
      return earlier.health + earlier.durability >= later.health + later.durability;
    case VisitedMark::kBoth: break;
  }
  return earlier.health >= later.health && earlier.durability >= later.durability;
}

}  // namespace ration::rain
