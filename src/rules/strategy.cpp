#include "rules/strategy.hpp"

#include "core/exact.hpp"
#include "core/refusals.hpp"
#include "mip/general.hpp"
#include "rules/multiple_choice.hpp"

namespace ration::rules {
namespace {

/// An item that gains value for nothing is fine only if no plan can hold it.
void limit_free_items(const RulesProblem& problem, Copies& copies, const Context& context) {
  for (std::size_t index = 0; index < copies.size(); ++index) {
    if (copies[index].max != kUnlimited) continue;
    RulesProblem holding = problem;
    holding.take.push_back(index);
    if (has_a_plan(std::move(holding), context)) {
      throw InputError(element("items", index),
                       "it costs nothing and has unlimited copies, so the total has no bound");
    }
    copies[index].max = 0;
  }
}

/// Takes each item's least copies, and leaves the rest to plain `pack`.
void pack_the_rest(const RulesProblem& problem, const Copies& copies, SolutionPool& pool,
                   const Context& context) {
  PackProblem rest{{}, problem.budgets.front()};
  Wide gained = 0;
  Wide lost = 0;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    const auto [min, max] = copies[index];
    if ((rest.budget -= item.costs.front() * min) < 0) return pool.prove();
    (item.value > 0 ? gained : lost) += Wide{item.value} * min;
    if (std::max(gained, -lost) > kMaxTotal) refuse_past_limit({}, "the total value could pass");
    rest.items.push_back({item.value, item.costs.front(), max - min});
  }
  const auto base = static_cast<Amount>(gained + lost);
  Limits limits = context.limits;
  if (limits.seconds) limits.seconds = std::max(0.0, *limits.seconds - context.guard.seconds());
  if (limits.on_progress) {
    limits.on_progress = [&](const Progress& progress) {
      const auto in_all = [&](std::optional<Amount> part) {
        return part ? std::optional(capped(Wide{*part} + base)) : std::nullopt;
      };
      context.limits.on_progress(
          {in_all(progress.best.value_or(0)), in_all(progress.bound), context.guard.seconds()});
    };
  }
  const PackResult packed = solve(rest, limits);
  const Wide bound = packed.bound ? Wide{base} + *packed.bound : kMaxTotal;
  if (bound > kMaxTotal) refuse_past_limit({}, "the total value could pass");
  Selection selection{base + packed.objective.value()};
  auto extra = packed.plan.begin();
  for (std::size_t index = 0; index < copies.size(); ++index) {
    Amount count = copies[index].min;
    if (extra != packed.plan.end() && extra->index == index) count += (extra++)->count;
    if (count > 0) selection.plan.push_back({index, count});
  }
  pool.offer(std::move(selection));
  pool.tighten(static_cast<Amount>(bound));
  if (packed.stopped_by != StopReason::kNone) throw Stopped{packed.stopped_by};
}

}  // namespace

void find_best(const RulesProblem& problem, SolutionPool& pool, const Context& context) {
  context.guard.tick(16 * problem.items.size() + 64);
  Copies copies = allowed_copies(problem, pool.wanted());
  limit_free_items(problem, copies, context);
  const auto is_empty = [](const Between& range) { return range.min > range.max; };
  if (std::any_of(copies.begin(), copies.end(), is_empty)) return pool.prove();

  const auto has_needs = [](const RuledItem& item) { return !item.needs.empty(); };
  const bool is_special = context.tuning.uses_special_methods && pool.wanted() == 1 &&
                          problem.budgets.size() == 1 && problem.count.min == 0 &&
                          problem.count.max == kUnlimited &&
                          std::none_of(problem.items.begin(), problem.items.end(), has_needs);
  if (is_special && problem.groups.empty()) return pack_the_rest(problem, copies, pool, context);
  require_totals_to_fit(problem, copies);
  if (is_special && solve_multiple_choice(problem, copies, pool, context.guard)) return;
  search_generally(problem, copies, context.tuning.enumerates, pool, context.guard);
}

bool has_a_plan(RulesProblem problem, const Context& context) {
  for (RuledItem& item : problem.items) item.value = 0;
  SolutionPool pool(1, context.guard);
  find_best(problem, pool, context);
  return !pool.empty();
}

}  // namespace ration::rules
