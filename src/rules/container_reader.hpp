#pragma once

#include "rules/container_problem.hpp"

namespace ration::rules {

/// Nothing if it has another form. No column is unlimited, each one's minimum follows from the
/// rows, and the indicators are not yet linked.
[[nodiscard]] std::optional<ContainerProblem> as_containers(const Formulation& formulation,
                                                            LimitGuard& guard);

}  // namespace ration::rules
