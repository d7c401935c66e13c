// Walks down the steps: the best plan under a budget holds down to what it spends, and the next
// step lies just below that.
#include <algorithm>

#include "core/exact.hpp"
#include "rules/solve.hpp"
#include "rules/validate.hpp"

namespace ration {
namespace {

constexpr Amount kSamples = 100;

/// The best value, and the first budget that its plan spends.
std::optional<CurvePoint> best_under(Amount budget, RulesProblem& problem,
                                     const rules::Context& context) {
  problem.budgets.front() = budget;
  const RulesResult proof = rules::list_best(problem, 1, context);
  if (proof.stopped_by != StopReason::kNone) throw Stopped{proof.stopped_by};
  if (!proof.objective) return std::nullopt;
  CurvePoint point{0, *proof.objective};
  for (const auto& [index, count] : proof.plan)
    point.budget += problem.items[index].costs[0] * count;
  return point;
}

/// Returns false if there are more than `most_steps`.
bool walk_down(RulesProblem problem, std::size_t most_steps, std::vector<CurvePoint>& points,
               const rules::Context& context) {
  for (Amount budget = problem.budgets.front(); budget >= 0; --most_steps) {
    if (most_steps == 0) return false;
    const auto point = best_under(budget, problem, context);
    if (!point) break;
    if (!points.empty() && points.back().value == point->value) points.pop_back();
    points.push_back(*point);
    budget = point->budget - 1;
  }
  return true;
}

void sample(RulesProblem problem, std::vector<CurvePoint>& points, const rules::Context& context) {
  const Amount whole = problem.budgets.front();
  for (Amount part = kSamples; part >= 0; --part) {
    const auto budget = static_cast<Amount>(Wide{whole} * part / kSamples);
    const auto point = best_under(budget, problem, context);
    if (!point) return;
    points.push_back({budget, point->value});
  }
}

}  // namespace

Curve curve(const RulesProblem& problem, const Limits& limits) {
  LimitGuard guard(limits);
  rules::validate(problem);
  if (problem.budgets.empty()) throw InputError({"budgets"}, "a curve needs a budget");
  const rules::Context context{limits, guard};
  const std::size_t most_steps =
      std::clamp<std::size_t>(100'000 / (problem.items.size() + 1), kSamples + 1, 5000);
  Curve result;
  result.stopped_by = run_until_stopped([&] {
    if (walk_down(problem, most_steps, result.points, context)) return;
    result = {{}, true};
    sample(problem, result.points, context);
  });
  std::reverse(result.points.begin(), result.points.end());
  result.seconds = guard.seconds();
  return result;
}

}  // namespace ration
