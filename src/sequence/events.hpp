// What the sequence solver reports to an observer.
#pragma once

#include <cstddef>
#include <variant>

#include "core/observer.hpp"
#include "ration/amount.hpp"

namespace ration::sequence {

/// The Lagrangian dual has given a first plan and a bound.
struct DualSolved {
  double multiplier;
  Amount value;
  Amount bound;
};

/// A pass begins that keeps only the states that might reach `target`.
struct TargetSet {
  Amount target;
};

struct JobReached {
  std::size_t index;
};

struct StateJudged {
  std::size_t count;
  Amount used;
  Amount value;
  Amount bound;  ///< The most that it can lead to; set if it is kept or pruned.
  Fate fate;
};

/// A pass has ended, with this best plan and this bound.
struct PassEnded {
  Amount value;
  Amount bound;
};

using Event = std::variant<DualSolved, TargetSet, JobReached, StateJudged, PassEnded>;

}  // namespace ration::sequence
