#include "sequence/solve.hpp"

#include "generate/sequence_kinds.hpp"
#include "sheet/sheet.hpp"
#include "support/errors.hpp"
#include "support/oracles.hpp"
#include "support/problems.hpp"

namespace ration::test {
namespace {

SequenceResult by_core(const SequenceProblem& problem, int seed) {
  const sequence::Tuning tuning{0, 1, seed % 3 * std::size_t{200}, std::size_t{1} << seed % 5 * 4};
  return sequence::solve_observed(problem, {}, tuning, Unobserved{});
}

TEST(Sequence, TheCoreEqualsTheWholeTableOnEveryKind) {
  for (int seed = 0; seed < 1200; ++seed) {
    Dice dice(seed);
    const Amount range = dice.one_of({10, 100, 10'000, 1'000'000'000'000'000});
    const SequenceProblem problem = as_jobs(
        generate_jobs(kSequenceKinds[seed % 8].values, dice.between(1, range > 100 ? 40 : 260),
                      range, {dice.one_of({1, 30, 200, 700, 990}), 1}, seed));
    const SequenceResult whole = sequence::solve_observed(problem, {}, {SIZE_MAX}, Unobserved{});
    ASSERT_EQ(by_core(problem, seed).objective, whole.objective) << "seed " << seed;
  }
}

// One place in the plan is free there, so that jobs are passed and lists carried.
TEST(Sequence, TheCoreEqualsTheWholeTableWhereValuesFollowLargeCosts) {
  for (int seed = 0; seed < 45; ++seed) {
    const JobValues values =
        std::array{JobValues::kStrong, JobValues::kEqual, JobValues::kInverse}[seed % 3];
    const SequenceProblem problem = as_jobs(generate_jobs(values, 150, 1'000'000, {20}, seed));
    const SequenceResult whole = sequence::solve_observed(problem, {}, {SIZE_MAX}, Unobserved{});
    ASSERT_EQ(solve(problem).objective, whole.objective) << "seed " << seed;
  }
}

TEST(Sequence, ATableOfJustOver2To32CellsStopsForMemory) {
  constexpr Amount kLong = Amount{1} << 40;
  SequenceProblem problem{std::vector<Job>(92'700, {1, 1}), kLong * 3 / 2};
  problem.jobs.insert(problem.jobs.end(), 2, {1'000'000, kLong});
  const Limits limits{.memory_bytes = std::size_t{256} << 20};
  EXPECT_EQ(sequence::solve_observed(problem, limits, {SIZE_MAX}, Unobserved{}).stopped_by,
            StopReason::kMemory);
}

TEST(Sequence, EqualsBruteForceOverAllOrders) {
  for (int seed = 0; seed < 3000; ++seed) {
    Dice dice(seed);
    const Amount range = dice.one_of({3, 20, 1000, 1'000'000'000, 100'000'000'000'000'000});
    const SequenceProblem problem = random_sequence(dice, dice.between(0, 8), range);
    const SequenceResult result = solve(problem);
    ASSERT_EQ(result.status, Status::kOptimal) << "seed " << seed;
    ASSERT_EQ(result.objective, best_by_every_order(problem)) << "seed " << seed;
    ASSERT_EQ(by_core(problem, seed).objective, result.objective) << "seed " << seed;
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
