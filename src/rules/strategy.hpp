// Decides which method a problem gets.
#pragma once

#include "rules/shortlist.hpp"

namespace ration::rules {

/// Tests turn these off, so that small problems reach every method.
struct Tuning {
  bool uses_special_methods = true;
  bool enumerates = true;
};

struct Context {
  const Limits& limits;
  Watch& watch;
  Tuning tuning{};
};

/// Fills `shortlist` until it is settled, unless a limit stops it. `problem` is valid.
void settle(const RulesProblem& problem, Shortlist& shortlist, const Context& context);

[[nodiscard]] bool has_a_plan(RulesProblem problem, const Context& context);

}  // namespace ration::rules
