// Each throws InputError for what `solve` refuses outright.
#pragma once

#include "ration/route.hpp"

namespace ration::route {

void validate(const Network& network);

/// The trip alone: `network` has passed.
void validate(const Network& network, const Trip& trip);

inline void validate(const RouteProblem& problem) {
  validate(problem.network);
  validate(problem.network, problem.trip);
}

}  // namespace ration::route
