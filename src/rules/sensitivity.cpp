// A rule that a plan does not use up may still keep a better plan out, since copies are whole. So
// each is dropped, and the problem solved again.
#include "rules/rule_list.hpp"
#include "rules/solve.hpp"
#include "rules/unlimited_copies.hpp"
#include "rules/validate.hpp"

namespace ration {
namespace {

/// Rules with the same key are dropped together.
std::pair<Rule::Kind, std::size_t> key_of(const Rule& rule, const RulesProblem& problem) {
  using Kind = Rule::Kind;
  constexpr std::size_t kAll = SIZE_MAX;
  switch (rule.kind) {
    case Kind::kBudget:
    case Kind::kRequirement:
    case Kind::kTake:
    case Kind::kSkip: return {rule.kind, rule.index};
    case Kind::kMinCount:
    case Kind::kMaxCount: return {Kind::kMinCount, kAll};
    case Kind::kGroupMin:
    case Kind::kGroupMax: {
      const auto [min, max] = problem.groups[rule.index];
      return {Kind::kGroupMin, min == 0 && max == 1 ? kAll : rule.index};
    }
    default: return {rule.kind, kAll};
  }
}

RulesResult runner_up_to(const RulesResult& best, RulesProblem problem,
                         const rules::Context& context) {
  problem.differ = 0;
  problem.exposure.reset();
  RulesResult two = rules::list_best(problem, 2, context, best.objective);
  const std::size_t rank = !two.plans.empty() && two.plans.front().plan == best.plan ? 1 : 0;
  RulesResult other;
  other.stopped_by = two.stopped_by;
  if (rank >= two.plans.size()) {
    other.status = two.stopped_by == StopReason::kNone ? Status::kInfeasible : Status::kUnknown;
    return other;
  }
  other.objective = two.plans[rank].objective;
  const bool is_proven = two.stopped_by == StopReason::kNone || other.objective == best.objective;
  other.bound = is_proven ? other.objective : best.objective;
  other.status = is_proven ? Status::kOptimal : Status::kFeasible;
  if (is_proven) other.stopped_by = StopReason::kNone;
  other.plan = std::move(two.plans[rank].plan);
  if (problem.slots > 0) other.placements = std::move(two.listed_placements[rank]);
  return other;
}

}  // namespace

Sensitivity sensitivity(const RulesProblem& problem, const RulesResult& best,
                        const Limits& limits) {
  LimitGuard guard(limits);
  rules::validate(problem);
  const rules::Context context{limits, guard};
  const std::vector<Rule> all = rules::rules_of(problem);
  Sensitivity found;
  std::map<std::pair<Rule::Kind, std::size_t>, std::size_t> entries;
  for (const Rule& rule : all) {
    const auto [entry, is_new] = entries.try_emplace(key_of(rule, problem), entries.size());
    (is_new ? found.without.emplace_back() : found.without[entry->second]).rules.push_back(rule);
  }
  for (Sensitivity::Without& without : found.without) {
    without.best.stopped_by = found.stopped_by;
    if (found.stopped_by != StopReason::kNone) continue;
    const auto key = key_of(without.rules.front(), problem);
    std::vector<Rule> kept = all;
    std::erase_if(kept, [&](const Rule& rule) { return key_of(rule, problem) == key; });
    try {
      const double start = guard.seconds();
      without.best =
          static_cast<Summary>(rules::list_best(rules::with_only(problem, kept), 1, context));
      without.best.seconds -= start;
      found.stopped_by = without.best.stopped_by;
    } catch (const rules::UnlimitedCopies& unlimited) {
      without.is_unbounded = unlimited.is_unbounded;
    } catch (const InputError&) {  // Without this rule, totals could pass the limit.
      without.best.status = Status::kUnknown;
    }
  }
  found.runner_up.stopped_by = found.stopped_by;
  if (found.stopped_by == StopReason::kNone) found.runner_up = runner_up_to(best, problem, context);
  found.stopped_by = found.runner_up.stopped_by;
  return found;
}

}  // namespace ration
