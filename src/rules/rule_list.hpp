// A problem as a list of single rules, any of which can be dropped.
#pragma once

#include <span>

#include "ration/rules.hpp"

namespace ration::rules {

/// A requirement is one for each value of its `per`. Those that come first are the likelier to be
/// named in a conflict.
[[nodiscard]] std::vector<Rule> rules_of(const RulesProblem& problem);

/// `problem` with no rules but `kept`, and the maxima that are taken for granted.
[[nodiscard]] RulesProblem with_only(const RulesProblem& problem, std::span<const Rule> kept);

}  // namespace ration::rules
