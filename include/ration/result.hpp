#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "ration/amount.hpp"

namespace ration {

enum class Status {
  kOptimal,     ///< The plan is proven best.
  kInfeasible,  ///< It is proven that there is no plan.
  kFeasible,    ///< Stopped, with a plan.
  kUnknown,     ///< Stopped, without one.
};

enum class StopReason { kNone, kTime, kMemory, kCancelled };

/// "optimal", "infeasible", "feasible" or "unknown".
[[nodiscard]] std::string_view to_string(Status status);
/// "none", "time-limit", "memory-limit" or "cancelled".
[[nodiscard]] std::string_view to_string(StopReason reason);

/// What every solve says, whatever its model.
struct Summary {
  Status status = Status::kUnknown;
  std::optional<Amount> objective{};  ///< The plan's worth; empty without a plan.
  std::optional<Amount> bound{};      ///< The best that is still possible; empty if infeasible.
  double seconds = 0;                 ///< From the problem to the checked plan.
  StopReason stopped_by = StopReason::kNone;  ///< Why the status is feasible or unknown.
};

template <class Step>
struct Result : Summary {
  std::vector<Step> plan{};
};

}  // namespace ration
