// The part of a check that is the same for every model: do status, objective and bound agree with
// each other, and with what the replay found?
#pragma once

#include "ration/check.hpp"

namespace ration::checker {

/// The checker's own wide integer: sums of amounts cannot overflow it.
__extension__ using Total = __int128;

enum class Sense { kGreatest, kLeast };

[[nodiscard]] bool claims_a_plan(const Summary& summary);

[[nodiscard]] std::optional<Fault> check_without_plan(const Summary& summary, bool plan_is_empty);

[[nodiscard]] std::optional<Fault> check_worth(const Summary& summary, Total worth, Sense sense);

[[nodiscard]] Fault fault_at(std::size_t step, const std::string& cause);

}  // namespace ration::checker
