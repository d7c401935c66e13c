#pragma once

#include "ration/route.hpp"

namespace ration::route {

/// Throws InputError for a problem that `solve` refuses outright.
void validate(const RouteProblem& problem);

}  // namespace ration::route
