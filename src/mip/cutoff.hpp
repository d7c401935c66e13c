#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "ration/amount.hpp"

namespace ration::mip {

/// An objective cutoff: the search wants every point that is worth the target or more.
struct Cutoff {
  Amount target;
  /// Takes a point that keeps all constraints, and returns the new target.
  std::function<Amount(std::span<const Amount>)> on_point;
  /// If set, it is called with the nodes since the last call, and returns the new target.
  std::function<Amount(std::size_t nodes)> on_pause{};

  void found(std::span<const Amount> point) { target = std::max(target, on_point(point)); }
};

}  // namespace ration::mip
