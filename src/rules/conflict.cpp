// QuickXplain (Junker, 2004) finds an irreducible infeasible set of rules. It halves the list of
// suspects again and again, so that a conflict of k among n rules takes about k log n solves.
#include "rules/conflict.hpp"

#include "rules/rule_list.hpp"
#include "rules/unlimited_copies.hpp"

namespace ration::rules {
namespace {

using RuleList = std::vector<Rule>;

// Under a second where it is used up, and far more than a few rows need to show a plan.
constexpr Work kWorkForMoreCopies = 50'000'000;

RuleList and_also(RuleList rules, std::span<const Rule> more) {
  rules.insert(rules.end(), more.begin(), more.end());
  return rules;
}

/// The suspects that, with `assumed`, make a conflict. All of them together do.
RuleList narrow_down(const RuleList& assumed, bool has_grown, std::span<const Rule> suspects,
                     const std::function<bool(const RuleList&)>& can_be_kept) {
  if (suspects.empty() || (has_grown && !can_be_kept(assumed))) return {};
  if (suspects.size() == 1) return {suspects.front()};
  const std::span<const Rule> early = suspects.first(suspects.size() / 2);
  const RuleList late =
      narrow_down(and_also(assumed, early), true, suspects.subspan(early.size()), can_be_kept);
  return and_also(narrow_down(and_also(assumed, late), !late.empty(), early, can_be_kept), late);
}

/// Nothing if that stays open.
std::optional<bool> try_for_a_plan(const RulesProblem& problem, const Context& context) try {
  return has_a_plan(context.formulate(problem), context);
} catch (const UnlimitedCopies&) {
  return std::nullopt;
} catch (const OutOfWork&) {
  return std::nullopt;
}

}  // namespace

// Without its maximum, an item under amounts of both signs can make a small problem a very hard
// one. So beside requirements the maxima are settled last, and one is named only if more copies are
// soon seen to help.
std::vector<Rule> find_conflict(const RulesProblem& problem, const Context& context) {
  RuleList others;
  RuleList maxima;
  for (const Rule& rule : rules_of(problem)) {
    const bool is_max = rule.kind == Rule::Kind::kMaxCopies || rule.kind == Rule::Kind::kCopies;
    (is_max && !problem.requirements.empty() ? maxima : others).push_back(rule);
  }
  const RuleList conflict = narrow_down(maxima, false, others, [&](const RuleList& kept) {
    return try_for_a_plan(with_only(problem, kept), context).value_or(true);
  });
  Context briefly = context;
  briefly.tuning.search.most_work = kWorkForMoreCopies;
  const auto with_more_copies = [&](const RuleList& kept) {
    RulesProblem loose = with_only(problem, kept);
    for (std::size_t item = 0; item < loose.items.size(); ++item) {
      Amount& max = loose.items[item].copies.max;
      const Amount stated = problem.items[item].copies.max;
      if (max == kUnlimited && stated <= kMaxTotal) max = stated + kMostCopiesTried;
    }
    return try_for_a_plan(loose, briefly).value_or(false);
  };
  return and_also(conflict, narrow_down(conflict, true, maxima, with_more_copies));
}

}  // namespace ration::rules
