#include "mip/search.hpp"

#include <gmock/gmock.h>

#include "mip/models.hpp"

namespace ration::test {
namespace {

std::vector<Amount> every_value(const mip::Model& model) {
  const Limits limits;
  LimitGuard guard(limits);
  const mip::Program program = mip::program_of(model);
  return values_of(every_point(mip::Domain(program, guard)), program);
}

void expect_sound(const mip::Model& model, const mip::Solution& solution) {
  mip::Point point(model.columns.size());
  Amount value = 0;
  for (const auto& [index, count] : solution.entries)
    value += model.columns[index].value * (point[index] = count);
  EXPECT_EQ(solution.objective, value);
  for (std::size_t index = 0; index < point.size(); ++index) {
    const auto [min, max] = model.columns[index].range;
    EXPECT_TRUE(min <= point[index] && point[index] <= max);
  }
  for (const mip::Row& row : model.rows) {
    Wide sum = 0;
    for (const auto& [index, coefficient] : row.terms) sum += Wide{coefficient} * point[index];
    EXPECT_TRUE(row.min.value_or(sum) <= sum && sum <= row.max.value_or(sum));
  }
}

std::vector<Amount> best_values(const mip::Model& model, std::size_t wanted,
                                const mip::Tuning& tuning) {
  const Limits limits{.threads = 1};
  LimitGuard guard(limits);
  mip::SolutionPool pool(wanted, guard);
  mip::search(model, tuning, pool, guard);
  EXPECT_TRUE(pool.is_proven());
  std::vector<Amount> values;
  for (const mip::Solution& solution : pool.best()) {
    expect_sound(model, solution);
    values.push_back(solution.objective);
  }
  return values;
}

/// So many items under so many budgets, with values that follow their costs.
mip::Model budgets(Random& dice, std::uint32_t items, std::size_t count) {
  mip::Model model{{items, {0, {0, 1}}}, {count, {{}, {}, 200 * items}}, items, {}};
  for (std::uint32_t item = 0; item < items; ++item) {
    model.columns[item].value = dice.between(0, 1000);
    for (mip::Row& row : model.rows) {
      row.terms.push_back({item, dice.between(1, 1000)});
      model.columns[item].value += row.terms.back().coefficient;
    }
  }
  return model;
}

TEST(Search, EqualsEnumerationWithCoefficientsUpToTheLimits) {
  for (int seed = 0; seed < 1200 && !HasFailure(); ++seed) {
    Random dice(seed);
    const mip::Model model = random_model(dice, dice.one_of({20, 500, 5000}));
    std::vector<Amount> expected = every_value(model);
    const auto wanted = static_cast<std::size_t>(dice.one_of({1, 1, 2, 9}));
    expected.resize(std::min(wanted, expected.size()));
    for (const mip::Tuning tuning : {mip::Tuning{}, {false}, {false, kEndlessWork, true}})
      EXPECT_EQ(best_values(model, wanted, tuning), expected);
  }
}

TEST(Search, PartsThatShareNoRuleAddUp) {
  for (int seed = 0; seed < 150 && !HasFailure(); ++seed) {
    Random dice(seed);
    mip::Model whole;
    Amount expected = 0;
    for (int parts = 0; parts < 6;) {
      mip::Model part = random_model(dice, 300);
      for (mip::Column& column : part.columns) column.value %= 100'000;
      const std::vector<Amount> values = every_value(part);
      if (values.size() < 5) continue;
      expected += values.front();
      ++parts;
      for (mip::Row& row : part.rows) {
        for (mip::Term& term : row.terms) term.index += static_cast<std::uint32_t>(whole.decisions);
        whole.rows.push_back(row);
      }
      whole.columns.insert(whole.columns.end(), part.columns.begin(), part.columns.end());
      whole.decisions = whole.columns.size();
    }
    for (const mip::Tuning tuning : {mip::Tuning{}, {false, kEndlessWork, true}})
      EXPECT_THAT(best_values(whole, 1, tuning), testing::ElementsAre(expected));
  }
}

TEST(Search, CoresAndRestartsAgreeWithATable) {
  constexpr Amount kBudget = 1500;
  constexpr Amount kCount = 12;
  for (int seed = 0; seed < 20 && !HasFailure(); ++seed) {
    Random dice(seed);
    const Amount ending = dice.one_of({1, 20});
    const Amount noise = dice.one_of({0, 3, 100});
    mip::Model model{{}, {{{}, {}, kBudget}, {{}, kCount, kCount}}, 70, {}};
    std::vector best(kCount + 1, std::vector<Amount>(kBudget + 1, -kMaxTotal));
    best[0][0] = 0;
    for (std::uint32_t item = 0; item < model.decisions; ++item) {
      const Amount cost = dice.between(20 / ending + 1, 300 / ending) * ending - 1;
      model.columns.push_back({cost + dice.between(0, noise), {0, 1}});
      model.rows[0].terms.push_back({item, cost});
      model.rows[1].terms.push_back({item, 1});
      for (Amount count = kCount; count > 0; --count) {
        const Amount* const without = best[count - 1].data();
        Amount* const with = best[count].data();
        for (Amount sum = cost, value = model.columns.back().value; sum <= kBudget; ++sum)
          with[sum] = std::max(with[sum], without[sum - cost] + value);
      }
    }
    EXPECT_THAT(best_values(model, 1, {}), testing::ElementsAre(std::ranges::max(best[kCount])));
  }
}

TEST(Search, OneThatIsCutShortHasSoundPlansAndATrueBound) {
  int cut_short = 0;
  for (int seed = 0; seed < 300 && !HasFailure(); ++seed) {
    Random dice(seed);
    const mip::Model model = seed % 2 == 0 ? budgets(dice, 11, 3) : random_model(dice, 2000);
    const std::vector<Amount> all = every_value(model);
    const Limits limits{.threads = 1};
    LimitGuard guard(limits);
    mip::SolutionPool pool(dice.one_of({1, 1, 3}), guard);
    mip::search(model, {false, static_cast<Work>(dice.between(0, 100'000)), true}, pool, guard);
    cut_short += pool.is_proven() ? 0 : 1;
    for (const mip::Solution& solution : pool.best()) expect_sound(model, solution);
    EXPECT_GE(pool.bound(), all.empty() ? -kPastLimit : all.front());
  }
  EXPECT_GT(cut_short, 50);
}

TEST(Search, AnExactSumOfManyLargeAmountsSoonHasAPlan) {
  for (int seed = 0; seed < 4; ++seed) {
    Random dice(seed);
    mip::Model model{{}, {{}}, 1000, {}};
    Wide sum = 0;
    for (std::uint32_t index = 0; index < model.decisions; ++index) {
      model.columns.push_back({-1, {0, 1}});
      model.rows[0].terms.push_back({index, dice.between(1, Amount{1} << dice.between(25, 30))});
      sum += index < 8 ? model.rows[0].terms.back().coefficient : 0;
    }
    model.rows[0].min = model.rows[0].max = sum;
    const Limits limits{.threads = 1};
    LimitGuard guard(limits);
    const mip::Attempt found = mip::attempt(model, {.most_work = 30'000'000}, guard);
    ASSERT_EQ(found.best.size(), 1);
    expect_sound(model, found.best.front());
  }
}

TEST(Search, ThePlansAreTheSameOnAnyNumberOfThreads) {
  for (int seed = 0; seed < 6; ++seed) {
    Random dice(seed);
    mip::Model model = budgets(dice, 22, 4);
    for (mip::Column& column : model.columns) column.value /= 300;  // For many ties.
    const auto search_on = [&](unsigned threads) {
      const Limits limits{.threads = threads};
      LimitGuard guard(limits);
      mip::SolutionPool pool(seed % 2 + 1, guard);
      mip::search(model, {false, kEndlessWork, true}, pool, guard);
      return std::tuple(pool.best().begin()->entries, pool.best().rbegin()->entries, guard.work());
    };
    EXPECT_EQ(search_on(1), search_on(2));
    EXPECT_EQ(search_on(1), search_on(0));
  }
}

}  // namespace
}  // namespace ration::test
