#include "rules/solve.hpp"

#include "ration/check.hpp"
#include "rules/rule_list.hpp"
#include "support/dice.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

constexpr Amount kMostCopiesTried = 4;

bool keeps_rules(const RulesProblem& problem, const std::vector<Amount>& copies) {
  const auto within = [](Amount amount, Between limits) {
    return amount >= limits.min && amount <= limits.max;
  };
  std::vector<Amount> left = problem.budgets;
  std::vector<Amount> members(problem.groups.size());
  Amount count = 0;
  bool keeps = true;
  for (std::size_t index = 0; index < copies.size(); ++index) {
    const RuledItem& item = problem.items[index];
    for (std::size_t at = 0; at < left.size(); ++at) {
      keeps = keeps && (left[at] -= item.costs[at] * copies[index]) >= 0;
    }
    for (const std::size_t needed : item.needs) keeps &= copies[index] == 0 || copies[needed] > 0;
    if (item.group && copies[index] > 0) ++members[*item.group];
    keeps &= within(copies[index], item.copies);
    count += copies[index];
  }
  for (std::size_t at = 0; at < members.size(); ++at)
    keeps &= within(members[at], problem.groups[at]);
  for (const std::size_t index : problem.take) keeps &= copies[index] > 0;
  for (const std::size_t index : problem.skip) keeps &= copies[index] == 0;
  return keeps && within(count, problem.count);
}

/// The values of all selections of at most `most` copies an item, best first.
std::vector<Amount> every_value(const RulesProblem& problem, Amount most = kMostCopiesTried) {
  std::vector<Amount> values;
  std::vector<Amount> copies(problem.items.size());
  for (std::size_t at = 0; at < copies.size() || values.empty();) {
    Amount value = 0;
    for (at = 0; at < copies.size(); ++at) value += problem.items[at].value * copies[at];
    values.push_back(keeps_rules(problem, copies) ? value : INT64_MIN);
    for (at = 0; at < copies.size() && ++copies[at] > std::min(problem.items[at].copies.max, most);
         ++at) {
      copies[at] = 0;
    }
  }
  std::erase(values, INT64_MIN);
  std::sort(values.rbegin(), values.rend());
  return values;
}

RulesProblem random_rules(Dice& dice, Amount items) {
  const Amount range = dice.one_of({4, 30, 1000, 10'000'000'000'000'000});
  const bool has_copies = dice.one_in(2);
  const bool has_needs = dice.one_in(2);
  const auto any_item = [&] { return static_cast<std::size_t>(dice.between(0, items - 1)); };
  RulesProblem problem;
  problem.budgets.resize(dice.one_of({0, 1, 1, 1, 2, 3}));
  for (Amount& budget : problem.budgets) budget = dice.between(0, range * items / 2);
  problem.groups.resize(dice.one_of({0, 1, 3}));
  for (Between& group : problem.groups)
    group = {dice.one_of({0, 0, 1}), dice.one_of({1, 1, 1, 1, 2})};
  for (Amount index = 0; index < items; ++index) {
    RuledItem& item = problem.items.emplace_back(RuledItem{dice.between(-range / 3, range)});
    while (item.costs.size() < problem.budgets.size()) item.costs.push_back(dice.between(0, range));
    if (has_copies && dice.one_in(3))
      item.copies = {dice.one_of({0, 0, 0, 1, 2}), dice.between(0, 3)};
    if (!problem.groups.empty() && !dice.one_in(3)) {
      item.group = dice.between(0, static_cast<Amount>(problem.groups.size()) - 1);
    }
    while (has_needs && dice.one_in(4)) item.needs.push_back(any_item());
  }
  if (dice.one_in(4)) problem.count = {dice.between(0, 3), dice.between(2, 5)};
  while (dice.one_in(5)) problem.take.push_back(any_item());
  while (dice.one_in(5)) problem.skip.push_back(any_item());
  return problem;
}

void expect_minimal_conflict(const RulesProblem& problem, const std::vector<Rule>& conflict) {
  EXPECT_THAT(every_value(rules::with_only(problem, conflict)), testing::IsEmpty());
  for (std::size_t dropped = 0; dropped < conflict.size(); ++dropped) {
    std::vector<Rule> rest = conflict;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(dropped));
    EXPECT_FALSE(every_value(rules::with_only(problem, rest)).empty());
  }
}

TEST(Rules, EqualEnumerationWithAllRulesMixed) {
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const RulesProblem problem = random_rules(dice, dice.between(1, 10));
    const std::vector<Amount> all = every_value(problem);
    const auto wanted = static_cast<std::size_t>(dice.one_of({1, 1, 3, 12}));
    const std::span<const Amount> expected(all.data(), std::min(wanted, all.size()));
    for (const rules::Tuning tuning :
         {rules::Tuning{}, {false, {true}}, {false, {false, kEndlessWork, true}}}) {
      const RulesResult result = rules::solve_tuned(problem, wanted, {}, tuning);
      std::vector<Amount> values;
      for (const Selection& selection : result.plans) values.push_back(selection.objective);
      EXPECT_THAT(values, testing::ElementsAreArray(expected));
      EXPECT_EQ(result.status, all.empty() ? Status::kInfeasible : Status::kOptimal);
      if (all.empty() && problem.items.size() < 8)
        expect_minimal_conflict(problem, result.conflict);
    }
  }
}

TEST(Rules, TheMethodForGroupsEqualsTheGeneralOne) {
  for (int seed = 0; seed < 200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    const Amount range = dice.one_of({10, 1000, 1'000'000'000'000'000});
    const Amount noise = dice.one_of({range, range / 3});
    RulesProblem problem{{}, {dice.between(0, 8 * range)}, std::vector<Between>(12)};
    for (Between& group : problem.groups) group = {dice.one_of({0, 0, 1}), 1};
    for (std::size_t index = 0; index < 48; ++index) {
      const Amount cost = dice.between(0, range);
      problem.items.push_back({cost + dice.between(-noise, noise), {cost}, {0, 1}, index % 12});
    }
    EXPECT_EQ(solve(problem).objective, rules::solve_tuned(problem, 1, {}, {false}).objective);
  }
}

TEST(Rules, TheCurveEqualsSolvingAtEveryBudget) {
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    RulesProblem problem = random_rules(dice, 6);
    if (problem.budgets.empty() || problem.budgets[0] > 100) continue;
    const Curve found = curve(problem);
    std::vector<CurvePoint> expected;
    for (Amount budget = 0, whole = problem.budgets[0]; budget <= whole; ++budget) {
      problem.budgets[0] = budget;
      const std::vector<Amount> all = every_value(problem);
      if (!all.empty() && (expected.empty() || all[0] > expected.back().value)) {
        expected.push_back({budget, all[0]});
      }
    }
    EXPECT_EQ(found.points, expected);
  }
}

TEST(Rules, AFreeUnlimitedItemIsRefusedOnlyIfAPlanCanHoldIt) {
  RulesProblem problem{{{1, {5}}, {2, {0}, {0, kUnlimited}, {}, {0}}}, {5}};
  EXPECT_THAT(refusal([&] { return solve(problem); }), HasSubstr("items[1]: it costs nothing"));
  problem.count.max = 1'000'000'000'000'000;
  EXPECT_EQ(solve(problem).objective, 2 * problem.count.max - 1);
  problem.count = {};
  problem.budgets = {4};
  EXPECT_EQ(solve(problem).objective, 0);
}

TEST(Rules, BadInputNamesItsPlace) {
  const auto error_of = [](const RulesProblem& problem) {
    return refusal([&] { return solve(problem); });
  };
  EXPECT_THAT(error_of({{{1, {1}}}, {1, 2}}), HasSubstr("items[0]: it must have one cost"));
  EXPECT_THAT(error_of({{{1, {}, {0, 1}, 3}}}), HasSubstr("there is no group 3"));
  EXPECT_THAT(error_of({.take = {0}}), HasSubstr("take[0]: there is no item 0"));
  EXPECT_THAT(error_of({{{kMaxTotal}, {1}}}), HasSubstr("2^62"));
}

TEST(Rules, TheCheckerKnowsEveryRule) {
  for (int seed = 0; seed < 3000; ++seed) {
    Dice dice(seed);
    const RulesProblem problem = random_rules(dice, 4);
    RulesResult result{{{Status::kFeasible, 0}}};
    std::vector<Amount> copies;
    for (std::size_t index = 0; index < 4; ++index) {
      copies.push_back(dice.one_of({0, 0, 0, 1, 1, 1, 2}));
      if (copies.back() > 0) result.plan.push_back({index, copies.back()});
      result.objective = result.objective.value() + copies.back() * problem.items[index].value;
    }
    ASSERT_EQ(!check(problem, result), keeps_rules(problem, copies)) << "seed " << seed;
  }
}

}  // namespace
}  // namespace ration::test
