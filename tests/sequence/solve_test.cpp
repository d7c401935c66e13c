#include "support/errors.hpp"
#include "support/oracles.hpp"
#include "support/problems.hpp"

namespace ration::test {
namespace {

TEST(Sequence, EqualsBruteForceOverAllOrders) {
  for (int seed = 0; seed < 3000; ++seed) {
    Dice dice(seed);
    const Amount range = dice.one_of({3, 20, 1000, 1'000'000'000, 100'000'000'000'000'000});
    const SequenceProblem problem = random_sequence(dice, dice.between(0, 8), range);
    const SequenceResult result = solve(problem);
    ASSERT_EQ(result.status, Status::kOptimal) << "seed " << seed;
    ASSERT_EQ(result.objective, best_by_every_order(problem)) << "seed " << seed;
  }
}

TEST(Sequence, EqualsTheTableOnLargerProblems) {
  for (int seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    SequenceProblem problem = random_sequence(dice, dice.between(20, 110), dice.one_of({4, 30}));
    problem.budget = std::min<Amount>(problem.budget, 3000);
    for (Job& job : problem.jobs) job.value = job.value * 100 + dice.between(0, seed);
    ASSERT_EQ(solve(problem).objective, best_by_table(problem)) << "seed " << seed;
  }
}

TEST(Sequence, ThePlanShowsStartFinishAndUse) {
  const std::vector<ScheduledJob> expected{{1, 0, 1, 1}, {0, 1, 3, 4}};
  EXPECT_EQ(solve(SequenceProblem{{{3, 2}, {4, 1}}, 4}).plan, expected);
}

TEST(Sequence, TotalsUpToTheLimitAreExactAndLargerOnesRefused) {
  const Amount half = kMaxTotal / 2;
  EXPECT_EQ(solve(SequenceProblem{{{half, half}, {half, half}}, 3 * half}).objective, kMaxTotal);
  EXPECT_EQ(solve(SequenceProblem{{{half, half}, {half, half}}, 3 * half - 1}).objective, half);
  EXPECT_EQ(solve(SequenceProblem{{{1, kUnlimited}, {2, kUnlimited}}, kUnlimited}).objective, 2);
  EXPECT_THAT(refusal([&] {
                return solve(SequenceProblem{{{half, 1}, {half + 1, 1}}, 3});
              }),
              HasSubstr("2^62"));
}

TEST(Sequence, BadInputNamesItsPlace) {
  EXPECT_THAT(refusal([] {
                return solve(SequenceProblem{{{1, -1}}, 2});
              }),
              HasSubstr("jobs[0]: cost"));
}

}  // namespace
}  // namespace ration::test
