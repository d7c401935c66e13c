#include "ration/result.hpp"

namespace ration {

std::string_view to_string(Status status) {
  switch (status) {
    case Status::kOptimal: return "optimal";
    case Status::kInfeasible: return "infeasible";
    case Status::kFeasible: return "feasible";
    case Status::kUnknown: break;
  }
  return "unknown";
}

std::string_view to_string(StopReason reason) {
  switch (reason) {
    case StopReason::kTime: return "time-limit";
    case StopReason::kMemory: return "memory-limit";
    case StopReason::kCancelled: return "cancelled";
    case StopReason::kNone: break;
  }
  return "none";
}

}  // namespace ration
