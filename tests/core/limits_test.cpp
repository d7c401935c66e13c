#include <gtest/gtest.h>

#include <thread>

#include "core/buffer.hpp"
#include "support/errors.hpp"
#include "support/problems.hpp"

namespace ration::test {
namespace {

template <class Problem>
void expect_stop_with_plan(const Problem& problem, const Limits& limits, StopReason reason) {
  const auto result = solve(problem, limits);
  EXPECT_EQ(result.status, Status::kFeasible);
  EXPECT_EQ(result.stopped_by, reason);
  EXPECT_GT(result.objective, 0);
  EXPECT_GT(result.bound, result.objective);
  EXPECT_FALSE(check(problem, result));
}

TEST(Limits, EachLimitStopsAHardPackWithAPlan) {
  const std::atomic<bool> cancel = true;
  expect_stop_with_plan(hopeless_pack(), {.seconds = 0.01}, StopReason::kTime);
  expect_stop_with_plan(hopeless_pack(), {.memory_bytes = 8 << 20}, StopReason::kMemory);
  expect_stop_with_plan(hopeless_pack(), {.cancel = &cancel}, StopReason::kCancelled);
}

TEST(Limits, EachLimitStopsAHardSequenceWithAPlan) {
  SequenceProblem problem{{}, Amount{1} << 62};
  for (const Item& item : hopeless_pack().items) problem.jobs.push_back({item.value, item.cost});
  const std::atomic<bool> cancel = true;
  expect_stop_with_plan(problem, {.memory_bytes = 20'000}, StopReason::kMemory);
  while (problem.jobs.size() < 400) problem.jobs.push_back({1, Amount{1} << 40});
  expect_stop_with_plan(problem, {.seconds = 0}, StopReason::kTime);
  expect_stop_with_plan(problem, {.cancel = &cancel}, StopReason::kCancelled);
}

template <class Problem>
void expect_true_bounds_at_any_stop(const Problem& problem, int& stops) {
  const Amount optimum = solve(problem).objective.value();
  for (std::size_t bytes = 0; bytes < 400'000; bytes = bytes * 3 / 2 + 500) {
    const auto result = solve(problem, {.memory_bytes = bytes});
    stops += result.status == Status::kFeasible ? 1 : 0;
    EXPECT_LE(result.objective, optimum);
    EXPECT_GE(result.bound, optimum);
  }
}

TEST(Limits, WhereverAStopFallsTheOptimumLiesBetweenPlanAndBound) {
  Dice dice(2);
  int stops = 0;
  for (int round = 0; round < 30; ++round) {
    expect_true_bounds_at_any_stop(random_pack(dice, 40, 20'000), stops);
    expect_true_bounds_at_any_stop(random_sequence(dice, 40, 20'000), stops);
  }
  EXPECT_GT(stops, 100);
}

TEST(Limits, ProgressIsReportedAndCanCancel) {
  std::atomic<bool> cancel = false;
  Progress last;
  const Limits limits{.cancel = &cancel, .on_progress = [&](const Progress& now) {
                        last = now;
                        cancel = true;
                      }};
  const PackResult result = solve(hopeless_pack(), limits);
  EXPECT_EQ(result.stopped_by, StopReason::kCancelled);
  EXPECT_GT(last.best, 0);
  EXPECT_LE(last.best, result.objective);
  EXPECT_GE(last.bound, result.bound);
}

TEST(Limits, ANegativeTimeIsRefused) {
  EXPECT_THAT(refusal([] { return solve(PackProblem{}, {.seconds = -1}); }),
              HasSubstr("time limit"));
}

TEST(Limits, ManyThreadsMaySolveAtOnce) {
  Dice dice(3);
  const PackProblem problem = random_pack(dice, 200, 1000);
  std::vector<PackResult> results(4);
  std::vector<std::thread> threads;
  threads.reserve(results.size());
  for (PackResult& result : results) threads.emplace_back([&] { result = solve(problem); });
  for (std::thread& thread : threads) thread.join();
  for (const PackResult& result : results) EXPECT_EQ(result.plan, solve(problem).plan);
}

TEST(Buffer, KeepsItsContentAsItGrowsAndGivesItsMemoryBack) {
  const Limits limits{.memory_bytes = 40 << 20};
  LimitGuard guard(limits);
  {
    Buffer<std::size_t> numbers(guard);
    for (std::size_t i = 0; i < 3'000'000; ++i) numbers.push_back(i);
    for (std::size_t i = 0; i < numbers.size(); i += 997) ASSERT_EQ(numbers[i], i);
    EXPECT_FALSE(guard.can_afford(20 << 20));
    EXPECT_THROW(numbers.resize(6'000'000), Stopped);
  }
  EXPECT_TRUE(guard.can_afford(40 << 20));
}

}  // namespace
}  // namespace ration::test
