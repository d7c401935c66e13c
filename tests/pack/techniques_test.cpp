// Each technique alone, on a problem of the kind that it is for. solve_test.cpp holds them all to
// brute force.
#include <gtest/gtest.h>

#include "core/thread_pool.hpp"
#include "generate/pack_classes.hpp"
#include "pack/aggregation.hpp"
#include "pack/divisors.hpp"
#include "pack/fixing.hpp"
#include "pack/line_bound.hpp"
#include "pack/solve.hpp"
#include "platform/machine.hpp"
#include "support/oracles.hpp"
#include "support/problems.hpp"

namespace ration::test {
namespace {

struct Observed {
  PackResult result;
  Stats stats;

  [[nodiscard]] std::uint64_t states(std::string_view technique = "") const {
    std::uint64_t total = 0;
    for (const TechniqueStats& row : stats)
      total += technique.empty() || row.technique == technique ? row.states : 0;
    return total;
  }
};

Observed solve_by(std::string_view technique, const PackProblem& problem, unsigned threads = 1) {
  Observed observed;
  observed.result = pack::solve_observed(problem, {.threads = threads, .stats = &observed.stats},
                                         {technique}, Unobserved{});
  EXPECT_EQ(observed.result.status, Status::kOptimal);
  return observed;
}

/// With no help, and with far fewer states than the core search takes.
void expect_to_suit(std::string_view technique, const PackProblem& problem) {
  const Observed own = solve_by(technique, problem);
  const Observed core = solve_by("core", problem);
  EXPECT_EQ(own.result.objective, core.result.objective);
  EXPECT_EQ(own.states("core"), 0);
  EXPECT_LT(10 * own.states(), core.states());
}

/// The bound after one call, from an incumbent that has nothing.
Amount bound_after(void (*technique)(pack::SearchContext&), const PackProblem& problem,
                   Amount bound = kMaxTotal) {
  const Limits limits;
  LimitGuard guard(limits);
  pack::Incumbent incumbent(guard, 0, bound);
  incumbent.make_room(problem.items.size());
  const pack::Tuning tuning;
  pack::SearchContext context({problem.items, problem.budget}, incumbent, guard, tuning);
  technique(context);
  return incumbent.bound();
}

PackProblem subset_sum(Amount count, Amount range) {
  Dice dice(1);
  PackProblem problem;
  for (Amount number = 0; number < count; ++number) {
    const Amount cost = dice.between(1, range);
    problem.items.push_back({cost, cost});
    problem.budget += cost / 2;
  }
  return problem;
}

TEST(Techniques, MeetingInTheMiddleSuitsLargeCostsWithoutBounds) {
  expect_to_suit("meet in the middle", subset_sum(19, Amount{1} << 40));
}

TEST(Techniques, FarMovesFillASlackThatNearOnesCannot) {
  const PackProblem problem = generate_pack(3, 1000, 1'000'000, 50);
  EXPECT_LT(solve_by("", problem).states(), 100'000);
}

TEST(Techniques, CardinalitySuitsAlmostStronglyCorrelatedItems) {
  expect_to_suit("cardinality", generate_pack(5, 500, 10'000, 50));
}

TEST(Techniques, SwapsSuitDiminishingReturns) {
  expect_to_suit("swaps", generate_pack(16, 400, 10'000, 50));
}

// With enough swaps that whole blocks of them are passed over.
TEST(Techniques, SwapsEqualTheTableOnCircles) {
  int unaided = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Dice dice(seed);
    const PackProblem problem =
        generate_pack(16, dice.between(33, 200), dice.one_of({10, 100, 300}), seed);
    const Observed swaps = solve_by("swaps", problem);
    ASSERT_EQ(swaps.result.objective, best_by_table(problem)) << "seed " << seed;
    unaided += swaps.states("swaps") > 0 && swaps.states("core") == 0 ? 1 : 0;
  }
  EXPECT_GT(unaided, 200);
}

TEST(Techniques, TheRelaxationSuitsClusteredCosts) {
  Dice dice(1);
  expect_to_suit("relaxation", clustered_pack(dice, 120, 10'000'000'000, 8, 100));
}

TEST(Techniques, TheTableNeedsNoOtherStates) {
  const PackProblem problem = generate_pack(3, 60, 100, 50);
  const Observed table = solve_by("dense table", problem);
  EXPECT_EQ(table.result.objective, best_by_table(problem));
  EXPECT_EQ(table.states(), table.states("dense table"));
}

TEST(Techniques, FixingLeavesOnlyThePiecesNearTheBreak) {
  const Limits limits;
  LimitGuard guard(limits);
  const PackProblem problem = generate_pack(1, 200, 100, 50);
  const Amount optimum = best_by_table(problem);
  for (const Amount shortfall : {Amount{3}, optimum / 2}) {
    pack::Incumbent incumbent(guard, 0, kMaxTotal);
    incumbent.make_room(problem.items.size());
    incumbent.replace(optimum - shortfall);
    const pack::Tuning tuning;
    pack::SearchContext context({problem.items, problem.budget}, incumbent, guard, tuning);
    pack::start_fixing(context)->run(1);
    EXPECT_EQ(incumbent.is_proven(), shortfall == 3);
    EXPECT_EQ(incumbent.value(), shortfall == 3 ? optimum : optimum - shortfall);
  }
}

TEST(Techniques, DivisorsRoundTheBoundAndTheBudget) {
  EXPECT_EQ(bound_after(pack::round_to_divisors, {{{10, 3}, {15, 4}, {20, 6}}, 8}, 29), 25);
  EXPECT_EQ(bound_after(pack::round_to_divisors, {{{4, 4}, {7, 6}, {9, 8}}, 11}), 11);
}

TEST(Techniques, TheLineBoundCountsWholeBonuses) {
  // Two bonuses of 10 fit, where the linear bound counts nearly three.
  const PackProblem problem{{{15, 5}, {16, 6}, {17, 7}, {18, 8}, {19, 9}}, 17};
  EXPECT_EQ(bound_after(pack::bound_by_lines, problem), 17 + 2 * 10);
}

TEST(Techniques, AggregationSolvesThroughFewerPieces) {
  const PackProblem spanner = generate_pack(13, 100, 100, 50);
  EXPECT_EQ(bound_after(pack::aggregate_few_kinds, spanner), best_by_table(spanner));
  PackProblem repeated = generate_pack(1, 50, 30, 50);
  for (std::size_t index = 0; index < 750; ++index) repeated.items.push_back(repeated.items[index]);
  EXPECT_EQ(bound_after(pack::aggregate_few_kinds, repeated), kMaxTotal);
  EXPECT_EQ(bound_after(pack::aggregate, repeated), best_by_table(repeated));
}

TEST(Strategy, NoClassTakesManyStates) {
  for (const PackClass& kind : kPackClasses) {
    for (const std::uint64_t number : {1, 37, 50, 100}) {
      for (const Amount range : {10'000, 10'000'000}) {
        EXPECT_LT(solve_by("", generate_pack(kind.type, 1000, range, number)).states(), 3'000'000)
            << kind.name << " " << range << " " << number;
      }
    }
  }
}

TEST(Strategy, TheTableWaitsForTheMemoryThatOthersGiveUp) {
  // No selection fills the budget, and one odd piece hides that from the divisors.
  PackProblem problem = subset_sum(60, 20'000);
  for (Item& item : problem.items) item = {3 * item.value, 3 * item.cost};
  problem.items.push_back({1, 3 * problem.budget - 1});
  problem.budget = 3 * problem.budget + 2;
  const auto rows = static_cast<std::size_t>(problem.budget) * 8 + (std::size_t{4} << 20);
  const PackResult result = solve(problem, {.memory_bytes = rows});
  EXPECT_EQ(result.status, Status::kOptimal);
  EXPECT_EQ(result.objective, solve_by("dense table", problem).result.objective);
}

TEST(Strategy, HardProblemsUseThreadsAndGetTheSamePlanByTheSameStates) {
  Dice dice(1);
  const PackProblem tied = subset_sum(36, Amount{1} << 34);  // Many plans fill the budget.
  for (const PackProblem& problem : {tied, clustered_pack(dice, 520, 10'000'000'000, 13, 100)}) {
    const Observed alone = solve_by("", problem, 1);
    const std::uint64_t started = threads_started();
    const Observed together = solve_by("", problem, 4);
    EXPECT_EQ(threads_started() > started, usable_cores() > 1);
    EXPECT_EQ(alone.result.plan, together.result.plan);
    EXPECT_EQ(alone.states(), together.states());
  }
}

TEST(Strategy, EasyProblemsStartNoThread) {
  const std::uint64_t started = threads_started();
  for (const PackClass& kind : kPackClasses)
    solve_by("", generate_pack(kind.type, 10'000, 10'000, 50), 4);
  EXPECT_EQ(threads_started(), started);
}

}  // namespace
}  // namespace ration::test
