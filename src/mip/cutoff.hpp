#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "core/limit_guard.hpp"
#include "mip/tuning.hpp"
#include "ration/amount.hpp"

namespace ration::mip {

using Point = std::vector<Amount>;

/// An objective cutoff: the search wants the points that are worth the target or more.
struct Cutoff {
  Amount target;
  /// It keeps so many of the best. If only one, any point may stand in for those that are no
  /// better.
  std::size_t wanted;
  /// Takes a point that keeps all rows, with its value, and returns the new target.
  std::function<Amount(std::span<const Amount>, Amount)> on_point;

  [[nodiscard]] bool is_listing() const { return wanted > 1; }
  void offer(std::span<const Amount> point, Amount value) {
    if (value >= target) target = std::max(target, on_point(point, value));
  }
};

/// What a part of the search works with, on its own thread.
struct SearchContext {
  Cutoff& cutoff;
  const Tuning& tuning;
  LimitGuard& guard;
};

}  // namespace ration::mip
