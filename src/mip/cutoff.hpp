#pragma once

#include <functional>
#include <span>

#include "ration/amount.hpp"

namespace ration::mip {

/// An objective cutoff: the search wants every point that is worth the target or more.
struct Cutoff {
  Amount target;
  /// Takes a point that keeps all constraints, and returns the new target, which is no lower.
  std::function<Amount(std::span<const Amount>)> on_point;

  void found(std::span<const Amount> point) { target = on_point(point); }
};

}  // namespace ration::mip
