#include "core/parts.hpp"

#include <gtest/gtest.h>

#include <mutex>
#include <set>
#include <thread>

#include "core/turn.hpp"

namespace ration::test {
namespace {

TEST(Parts, ALonePartOrALoneThreadStaysOnTheCallersThread) {
  for (const auto& [count, threads] : {std::pair{1U, 4U}, std::pair{8U, 1U}}) {
    const Limits limits{.threads = threads};
    LimitGuard guard(limits);
    std::mutex mutex;
    std::set<std::thread::id> used;
    Parts(count, guard).run([&](std::size_t /*part*/) {
      const std::lock_guard lock(mutex);
      used.insert(std::this_thread::get_id());
    });
    EXPECT_EQ(used, std::set{std::this_thread::get_id()});
  }
}

TEST(Parts, WorkAndStatesComeBackToTheWholeAndMemoryIsSharedOut) {
  const Limits limits{.memory_bytes = 4000, .threads = 2};
  LimitGuard guard(limits);
  Parts parts(4, guard);
  parts.run([&](std::size_t part) {
    parts.guard(part).tick(100'000);
    parts.guard(part).count_states(part);
  });
  EXPECT_EQ(guard.work(), 400'000);
  EXPECT_EQ(guard.states(), 0 + 1 + 2 + 3);
  EXPECT_TRUE(parts.guard(3).can_afford(1000));
  EXPECT_FALSE(parts.guard(3).can_afford(1001));
}

TEST(Parts, MemoryThatIsSharedByThreadsIsAllThereForALoneThread) {
  const Limits limits{.memory_bytes = 4000, .threads = 1};
  LimitGuard guard(limits);
  Parts parts(4, guard, Parts::Share::kByThreads);
  EXPECT_TRUE(parts.guard(3).can_afford(4000));
  EXPECT_FALSE(parts.guard(3).can_afford(4001));
}

TEST(Parts, APartOnTheCallersThreadReportsForTheWhole) {
  std::optional<Amount> reported;
  const Limits limits{.seconds = 60, .threads = 1, .on_progress = [&](const Progress& now) {
                        reported = now.best;
                      }};
  LimitGuard whole(limits);
  whole.note(7, 9);
  Parts parts(2, whole);
  parts.run([&](std::size_t part) {
    parts.guard(part).note(1, 2);
    while (!reported) parts.guard(part).tick();
  });
  EXPECT_EQ(reported, 7);
}

TEST(Turn, StatesGoToTheInnermostTechnique) {
  Stats stats;
  const Limits limits{.stats = &stats};
  LimitGuard guard(limits);
  {
    const Turn outer(guard, "outer");
    guard.count_states(1);
    for (int round = 0; round < 2; ++round) {
      const Turn inner(guard, "inner");
      guard.count_states(10);
      const Turn again(guard, "outer");
      guard.count_states(100);
    }
  }
  ASSERT_EQ(stats.size(), 2);
  EXPECT_EQ(std::tie(stats[0].technique, stats[0].turns, stats[0].states),
            std::tuple("outer", 3U, 201U));
  EXPECT_EQ(std::tie(stats[1].technique, stats[1].turns, stats[1].states),
            std::tuple("inner", 2U, 20U));
}

}  // namespace
}  // namespace ration::test
