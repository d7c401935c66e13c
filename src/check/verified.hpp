#pragma once

#include <stdexcept>

#include "core/limit_guard.hpp"
#include "ration/check.hpp"

namespace ration {

/// Sets the status from objective and bound. A search that ended by itself without a plan has
/// proven that there is none.
inline void set_status(Summary& summary, StopReason stop) {
  if (summary.objective) {
    summary.status = summary.objective == summary.bound ? Status::kOptimal : Status::kFeasible;
  } else {
    summary.status = stop == StopReason::kNone ? Status::kInfeasible : Status::kUnknown;
  }
  // A search begins with the greatest amount as its bound, which says nothing.
  const bool is_unbounded = summary.bound >= kMaxTotal && summary.status != Status::kOptimal;
  if (summary.status == Status::kInfeasible || is_unbounded) summary.bound.reset();
  summary.stopped_by = summary.status == Status::kOptimal ? StopReason::kNone : stop;
}

/// A route problem whose network lives elsewhere.
struct TripOn {
  const Network& network;
  const Trip& trip;
};

inline std::optional<Fault> check(const TripOn& problem, const RouteResult& result) {
  return check(problem.network, problem.trip, result);
}

/// The last act of every solve: no plan leaves without passing the checker.
template <class Problem, class Outcome>
void verify(const Problem& problem, Outcome& result, StopReason stop, const LimitGuard& guard) {
  set_status(result, stop);
  if (const auto fault = check(problem, result)) {
    throw std::logic_error("a plan failed its check, which is a bug in ration: " + fault->cause);
  }
  result.seconds = guard.seconds();
}

}  // namespace ration
