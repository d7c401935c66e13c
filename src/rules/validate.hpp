#pragma once

#include "ration/error.hpp"
#include "ration/rules.hpp"

namespace ration::rules {

/// Throws InputError for a problem that `solve` refuses outright.
void validate(const RulesProblem& problem);

}  // namespace ration::rules
