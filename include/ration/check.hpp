#pragma once

#include <optional>
#include <string>

#include "ration/pack.hpp"
#include "ration/route.hpp"
#include "ration/rules.hpp"
#include "ration/sequence.hpp"

namespace ration {

/// What is wrong with a result, in words. Steps and items are counted from 1 there.
struct Fault {
  std::string cause{};
};

/// Replays a result's plan against its problem, with no code of the solvers.
///
/// Returns nothing if the plan is feasible, is worth its objective, and agrees with the status
/// and the bound. That does not show that it is best.
/// Time: linear in the plan if it is as `solve` gave it; otherwise linear in the problem.
[[nodiscard]] std::optional<Fault> check(const PackProblem& problem, const PackResult& result);
[[nodiscard]] std::optional<Fault> check(const RulesProblem& problem, const RulesResult& result);
[[nodiscard]] std::optional<Fault> check(const SequenceProblem& problem,
                                         const SequenceResult& result);
[[nodiscard]] std::optional<Fault> check(const RouteProblem& problem, const RouteResult& result);
[[nodiscard]] std::optional<Fault> check(const Network& network, const Trip& trip,
                                         const RouteResult& result);

}  // namespace ration
