// The compiler against enumeration. The checker, which shares no code with it, says what a plan is;
// tests/sheet/test_rule_meaning.py holds both to the rules' text.
#include <array>
#include <map>
#include <utility>

#include "check/requirements.hpp"
#include "mip/program.hpp"
#include "mip/search.hpp"
#include "rules/rule_list.hpp"
#include "rules/solve.hpp"
#include "support/dice.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

using Totals = std::vector<Amount>;
using MeasureKind = Measure::Kind;

class ProblemMaker {
 public:
  explicit ProblemMaker(int seed) : dice_(seed) {}

  RulesProblem make() {
    problem_.slots = dice_.one_of({0, 0, 0, 1, 2, 3});
    problem_.items.resize(dice_.between(1, problem_.slots > 1 ? 4 : 6));
    range_ = dice_.one_of({2, 9, 100, 1'000'000'000'000'000});
    problem_.budgets.resize(dice_.one_of({0, 0, 1}), dice_.between(0, 3 * range_));
    problem_.groups.resize(dice_.one_of({0, 0, 0, 2}), {dice_.one_of({0, 0, 1}), 1});
    problem_.usual_max = dice_.one_of({1, 1, 2});
    for (RuledItem& item : problem_.items) fill(item);
    for (int count = 0; count < 3; ++count) add_attributes(false);
    if (problem_.slots > 0) add_attributes(true);
    problem_.requirements.resize(dice_.one_of({0, 1, 1, 2, 2, 3}));
    for (Requirement& rule : problem_.requirements) rule = requirement();
    problem_.goal.minimizes = dice_.one_in(3);
    if (dice_.one_in(3))
      problem_.goal.measure =
          measure({MeasureKind::kCount, MeasureKind::kSum, MeasureKind::kDistinct});
    problem_.takes_all = dice_.one_in(problem_.slots > 1 ? 3 : 30);
    if (dice_.one_in(8)) problem_.take.push_back(any_item());
    if (dice_.one_in(8)) problem_.count = {dice_.between(0, 2), dice_.between(2, 4)};
    return problem_;
  }

 private:
  std::size_t any_below(std::size_t end) { return dice_.between(0, static_cast<Amount>(end) - 1); }
  std::size_t any_item() { return any_below(problem_.items.size()); }

  std::vector<bool> mask(std::size_t size, Amount rarity) {
    std::vector<bool> passes(dice_.one_in(rarity) ? size : 0);
    for (auto&& own : passes) own = !dice_.one_in(3);
    return passes;
  }
  Subset subset() { return {mask(problem_.items.size(), 3), mask(problem_.slots, 5)}; }

  void fill(RuledItem& item) {
    item.value = dice_.between(-range_ / 2, range_);
    item.costs.resize(problem_.budgets.size(), dice_.between(0, range_));
    item.copies.max =
        dice_.one_in(5) ? dice_.between(0, problem_.slots > 1 ? 2 : 3) : problem_.usual_max;
    item.copies.min = dice_.one_in(15) ? 1 : 0;
    if (!problem_.groups.empty() && dice_.one_in(2)) item.group = any_below(2);
    if (dice_.one_in(12)) item.needs = {any_item()};
    if (dice_.one_in(8)) item.needs_any = {any_item(), any_item()};
    if (dice_.one_in(8)) item.excludes = {any_item()};
    item.eligible = mask(problem_.slots, 6);
  }

  /// One of amounts, and then one of labels.
  void add_attributes(bool are_of_slots) {
    Attribute amounts{{}, are_of_slots};
    Attribute labels = amounts;
    const Amount least = dice_.one_of({0, 0, -range_});
    const bool are_distinct = are_of_slots && !dice_.one_in(4);
    for (Amount at = 0;
         at < static_cast<Amount>(are_of_slots ? problem_.slots : problem_.items.size()); ++at) {
      amounts.cells.push_back(dice_.between(least, range_));
      labels.cells.push_back(are_distinct ? at : dice_.one_of({kNoValue, 0, 0, 1, 1, 2}));
    }
    problem_.attributes.push_back(amounts);
    problem_.attributes.push_back(labels);
  }

  std::size_t labels() {
    const std::size_t last = problem_.attributes.size() - 1;
    return dice_.one_in(2) ? last : 2 * any_below(3) + 1;
  }

  Measure measure(std::initializer_list<MeasureKind> kinds) {
    const MeasureKind kind = kinds.begin()[any_below(kinds.size())];
    if (kind == MeasureKind::kDistinct) return {kind, labels()};
    return {kind, 2 * any_below(problem_.attributes.size() / 2)};
  }

  Summand summand(Measure of) {
    return {of, dice_.one_of({1, 1, 1, 2, -1, 3}), subset(), dice_.one_in(6)};
  }

  Requirement requirement() {
    const Measure first = measure({MeasureKind::kCount, MeasureKind::kSum, MeasureKind::kSum,
                                   MeasureKind::kAverage, MeasureKind::kDistinct});
    const bool is_linear = first.kind <= MeasureKind::kSum;
    const bool counts = first.kind == MeasureKind::kCount || first.kind == MeasureKind::kDistinct;
    const Amount reach = counts ? 3 : 2 * range_;
    Requirement rule{{summand(first)}};
    if (is_linear && dice_.one_in(4)) rule.summands.push_back(summand(measure({first.kind})));
    const auto threshold = [&](Amount least, Amount most) {
      Threshold limit{dice_.between(least, most)};
      if (is_linear && dice_.one_in(4)) limit.summands = {summand(measure({first.kind}))};
      return limit;
    };
    if (dice_.one_in(2)) rule.min = threshold(-reach / 3, reach / 2);
    if (!rule.min || dice_.one_in(3)) rule.max = threshold(0, reach);
    if (rule.max && dice_.one_in(10)) rule.min = rule.max;
    if (dice_.one_in(2)) rule.per = labels();
    rule.where = subset();
    return rule;
  }

  Dice dice_;
  RulesProblem problem_;
  Amount range_ = 0;
};

/// For each selection of at most `most` copies an item, its best worth. A minimum is negated.
class PlanEnumeration {
 public:
  PlanEnumeration(const RulesProblem& problem, Amount most)
      : problem_(problem), most_(most), totals_(problem.items.size()) {
    place(0, 0);
  }

  std::map<Totals, Amount> best;

 private:
  void place(std::size_t item, std::size_t slot) {
    if (item == totals_.size()) return judge();
    if (slot == std::max<std::size_t>(problem_.slots, 1)) return place(item + 1, 0);
    place(item, slot + 1);
    const Amount before = totals_[item];
    while (totals_[item] < std::min(problem_.items[item].copies.max, most_)) {
      steps_.push_back({item, ++totals_[item] - before, slot});
      place(item, slot + 1);
      steps_.pop_back();
    }
    totals_[item] = before;
  }

  void judge() {
    RulesResult result{{{Status::kFeasible}}};
    Amount worth = 0;
    for (std::size_t item = 0; item < totals_.size(); ++item) {
      if (totals_[item] > 0) result.plan.push_back({item, totals_[item]});
      worth += problem_.items[item].value * totals_[item];
    }
    if (problem_.goal.measure)
      worth = static_cast<Amount>(checker::measured(problem_, *problem_.goal.measure, steps_));
    result.objective = worth;
    if (problem_.slots > 0) result.placements = steps_;
    if (check(problem_, result)) return;
    if (problem_.goal.minimizes) worth = -worth;
    Amount& known = best.try_emplace(totals_, worth).first->second;
    known = std::max(known, worth);
  }

  const RulesProblem& problem_;
  Amount most_;
  Totals totals_;
  std::vector<Placement> steps_;
};

Totals totals_of(const std::vector<Choice>& plan, const RulesProblem& problem) {
  Totals totals(problem.items.size());
  for (const auto& [index, count] : plan) totals[index] = count;
  return totals;
}

std::optional<Amount> best_among(const std::map<Totals, Amount>& plans,
                                 const RulesProblem& problem) {
  std::optional<Amount> best;
  for (const auto& [totals, worth] : plans) best = std::max(best.value_or(worth), worth);
  return best && problem.goal.minimizes ? std::optional(-*best) : best;
}

/// Each plan is the best, given those before it, and the list ends only when none is left.
void expect_best_in_turn(const RulesProblem& problem, std::map<Totals, Amount> left,
                         const RulesResult& result, std::size_t wanted) {
  std::vector<std::size_t> uses(problem.items.size());
  for (const auto& [objective, plan] : result.plans) {
    const Totals listed = totals_of(plan, problem);
    EXPECT_EQ(objective, best_among(left, problem));
    EXPECT_EQ(left.erase(listed), 1);
    for (const Choice& choice : plan) ++uses[choice.index];
    std::erase_if(left, [&](const auto& other) {
      std::size_t newcomers = 0;
      for (std::size_t item = 0; item < listed.size(); ++item) {
        if (other.first[item] > 0 && uses[item] == problem.exposure) return true;
        newcomers += other.first[item] > 0 && listed[item] == 0 ? 1 : 0;
      }
      return newcomers < problem.differ;
    });
  }
  EXPECT_TRUE(result.plans.size() == wanted || left.empty());
}

void expect_irreducible(const RulesProblem& problem, const std::vector<Rule>& conflict) {
  EXPECT_THAT(PlanEnumeration(rules::with_only(problem, conflict), 2).best, testing::IsEmpty());
  for (std::size_t dropped = 0; dropped < conflict.size(); ++dropped) {
    std::vector<Rule> rest = conflict;
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(dropped));
    RulesProblem loose = rules::with_only(problem, rest);
    loose.goal = {};
    for (RuledItem& item : loose.items) item.value = 0;
    for (std::size_t item = 0; item < loose.items.size(); ++item) {
      const bool is_about_max = conflict[dropped].kind == Rule::Kind::kCopies ||
                                conflict[dropped].kind == Rule::Kind::kMaxCopies;
      if (!is_about_max && !problem.requirements.empty())
        loose.items[item].copies.max = problem.items[item].copies.max;
    }
    EXPECT_EQ(solve(loose).status, Status::kOptimal);
  }
}

TEST(Requirements, EqualEnumerationWithEveryFormMixed) {
  for (int seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RulesProblem problem = ProblemMaker(seed).make();
    const auto all = PlanEnumeration(problem, kUnlimited).best;
    Dice dice(seed);
    const auto wanted = static_cast<std::size_t>(dice.one_of({1, 1, 4, 9}));
    problem.differ = dice.one_of({0, 0, 1, 2});
    if (dice.one_in(3)) problem.exposure = dice.between(1, 3);
    for (const rules::Tuning tuning : {rules::Tuning{}, {false, {false, kEndlessWork, true}, 0}}) {
      const RulesResult result = rules::solve_tuned(problem, wanted, {}, tuning);
      EXPECT_EQ(result.status, all.empty() ? Status::kInfeasible : Status::kOptimal);
      expect_best_in_turn(problem, all, result, wanted);
      if (all.empty() && tuning.search.enumerates) expect_irreducible(problem, result.conflict);
    }
  }
}

TEST(Requirements, UnlimitedCopiesGiveTheOptimumOfAGreatMaximumOrARefusal) {
  int answered = 0;
  for (int seed = 0; seed < 1500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    RulesProblem problem = ProblemMaker(seed).make();
    const auto is_large = [](const RuledItem& item) { return std::abs(item.value) > 100; };
    if (problem.takes_all || std::any_of(problem.items.begin(), problem.items.end(), is_large))
      continue;
    RulesProblem roomy = problem;
    for (std::size_t item = 0; item < problem.items.size(); item += 2) {
      problem.items[item].copies.max = kUnlimited;
      roomy.items[item].copies.max = 5000;
    }
    const std::size_t wanted = seed % 3 + 1;
    const auto objectives = [&](const RulesProblem& own) {
      std::vector<Amount> listed;
      for (const Selection& plan : best_plans(own, wanted).plans) listed.push_back(plan.objective);
      return listed;
    };
    try {
      const std::vector<Amount> found = objectives(problem);
      EXPECT_EQ(found, objectives(roomy));
      ++answered;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr("unlimited"));
    }
  }
  EXPECT_GT(answered, 500);
}

TEST(Requirements, ItemsThatAreMultiplesOfEachOtherEqualEnumeration) {
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    RulesProblem problem{.attributes = std::vector<Attribute>(2), .goal = {dice.one_in(2)}};
    for (int family = 0; family < 2; ++family) {
      const std::array unit{dice.between(-3, 9), dice.between(-2, 9), dice.between(1, 9)};
      for (int size = 0; size < 3; ++size) {
        const Amount times = dice.one_of({1, 1, 2, 3, 4, 6});
        problem.items.push_back(
            {unit[0] * times, {}, {dice.one_of({0, 0, 0, 1}), dice.between(1, 3)}});
        for (std::size_t at = 0; at < 2; ++at)
          problem.attributes[at].cells.push_back(unit[at + 1] * times);
      }
    }
    for (std::size_t at = 0; at < 2; ++at) {
      const Amount least = dice.between(0, 60);
      problem.requirements.push_back(
          {{{{MeasureKind::kSum, at}}}, Threshold{least}, Threshold{least + dice.between(0, 50)}});
    }
    EXPECT_EQ(solve(problem).objective,
              best_among(PlanEnumeration(problem, kUnlimited).best, problem));
  }
}

TEST(Requirements, ManySharesOfATotalStayShortAndHaveAGoodPlanAtOnce) {
  constexpr Amount kItems = 3000;
  for (int seed = 0; seed < 3; ++seed) {
    Dice dice(seed);
    RulesProblem problem{.budgets = {kItems * 10'000}, .attributes = std::vector<Attribute>(2)};
    for (Amount item = 0; item < kItems; ++item) {
      const Amount cost = dice.between(1000, 100'000);
      problem.items.push_back({cost * dice.between(50, 200) / 100, {cost}});
      problem.attributes[0].cells.push_back(cost);
      problem.attributes[1].cells.push_back(dice.between(0, dice.between(0, 200)));
    }
    const Measure cost{MeasureKind::kSum, 0};
    problem.requirements = {
        {.summands = {{cost, 100}}, .max = Threshold{0, {{cost, 1, {}, true}}}, .per = 1}};
    const Limits limits;
    LimitGuard guard(limits);
    const mip::Model model = rules::Formulation(problem, guard).model;
    EXPECT_LT(mip::program_of(model).rows.entries.size(), 4 * kItems);
    const mip::Attempt first = mip::attempt(model, {.most_work = 1}, guard);
    ASSERT_EQ(first.best.size(), 1);
    RulesResult result{{{Status::kFeasible, first.best.front().objective}}};
    result.plan = first.best.front().entries;
    EXPECT_EQ(check(problem, result), std::nullopt);
    EXPECT_GT(first.best.front().objective, first.bound / 100 * 98);
  }
}

TEST(Requirements, TheCheapestMixNeedsNoMaximum) {
  // Lean costs 7 and has 1 of fat; rich costs 2 and has 9. An average of 3 is three lean to a rich.
  RulesProblem problem{{{7, {}, {0, kUnlimited}}, {2, {}, {0, kUnlimited}}}};
  problem.attributes = {{{1, 9}}};
  problem.requirements = {{.summands = {{}}, .min = Threshold{4000}},
                          {.summands = {{{MeasureKind::kAverage, 0}}}, .max = Threshold{3}}};
  problem.goal.minimizes = true;
  EXPECT_EQ(solve(problem).objective, 3000 * 7 + 1000 * 2);
}

TEST(Requirements, SensitivityEqualsEnumerationWithoutEachRule) {
  for (int seed = 0; seed < 500 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const RulesProblem problem = ProblemMaker(seed).make();
    const RulesResult best = solve(problem);
    if (best.status != Status::kOptimal) continue;
    const Sensitivity found = sensitivity(problem, best);
    auto others = PlanEnumeration(problem, kUnlimited).best;
    others.erase(totals_of(best.plan, problem));
    EXPECT_EQ(found.runner_up.objective, best_among(others, problem));
    std::size_t next = 0;
    for (const auto& [dropped, without, is_unbounded] : found.without) {
      if (dropped.front().kind != Rule::Kind::kRequirement) continue;
      EXPECT_GE(dropped.front().index, std::exchange(next, dropped.front().index + 1));
      RulesProblem loose = problem;
      loose.requirements[dropped.front().index] = {};
      EXPECT_EQ(without.objective, best_among(PlanEnumeration(loose, kUnlimited).best, loose));
    }
  }
}

TEST(Requirements, AMinimumThatIsStoppedHasItsBoundBelowItsPlan) {
  Dice dice(1);
  RulesProblem problem{.attributes = std::vector<Attribute>(8), .goal = {.minimizes = true}};
  for (int item = 0; item < 300; ++item) {
    problem.items.push_back({dice.between(900, 1000)});
    for (Attribute& own : problem.attributes) own.cells.push_back(dice.between(1, 1000));
  }
  for (std::size_t at = 0; at < 8; ++at)
    problem.requirements.push_back({{{{MeasureKind::kSum, at}}}, Threshold{70'000}});
  std::atomic<bool> cancel = false;
  const auto stop_at_a_plan = [&](const Progress& progress) {
    EXPECT_GE(progress.best.value_or(0), 0);
    cancel = progress.best && progress.bound;
  };
  const RulesResult result = solve(problem, {.cancel = &cancel, .on_progress = stop_at_a_plan});
  ASSERT_EQ(result.status, Status::kFeasible);
  EXPECT_GT(result.bound, 0);
  EXPECT_LT(result.bound, result.objective);
}

TEST(Requirements, BadInputNamesItsPlace) {
  const auto error_of = [](const Requirement& rule) {
    RulesProblem problem{.items = {{1}}, .attributes = {{{kMaxTotal}}}, .requirements = {rule}};
    return refusal([&] { return solve(problem); });
  };
  EXPECT_THAT(error_of({{{{MeasureKind::kSum, 1}}}}),
              HasSubstr("requirements[0]: there is no attr"));
  EXPECT_THAT(error_of({{{{MeasureKind::kSum, 0}, 2}}}), HasSubstr("2^62"));
  EXPECT_THAT(error_of({{{{MeasureKind::kAverage, 0}}, {}}}), HasSubstr("average stands alone"));
  EXPECT_THAT(error_of({.where = {{true, true}}}), HasSubstr("one entry for each item"));
  EXPECT_THAT(refusal([] { return solve(RulesProblem{.slots = 10'001}); }), HasSubstr("10,000"));
  const RulesProblem crowded{.items = std::vector<RuledItem>(1 << 19), .slots = 1 << 13};
  EXPECT_THAT(refusal([&] { return solve(crowded); }), HasSubstr("2^24"));
}

}  // namespace
}  // namespace ration::test
