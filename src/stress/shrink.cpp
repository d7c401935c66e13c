#include "stress/failure.hpp"

#include "stress/schedule.hpp"

namespace ration::stress {
namespace {

// A slow starter such as Java gets the time for about as many runs as a small input needs.
constexpr double kBaseSeconds = 2;
constexpr double kRunsAllowedFor = 60;
constexpr double kMostSeconds = 8;
constexpr std::size_t kSmallBytes = 80;
constexpr std::size_t kSmallCasesRetried = 200;

class Shrinker {
 public:
  Shrinker(Trial failure, const Subject& subject, const TrialRunner& runner)
      : failure_(std::move(failure)),
        subject_(subject),
        runner_(runner),
        deadline_(seconds_from_now(
            std::min(kBaseSeconds + kRunsAllowedFor * failure_.run.wall_seconds, kMostSeconds))) {}

  [[nodiscard]] Trial& failure() { return failure_; }

  // After a success it goes on from the same place in the list: what came before has just failed.
  void simplify() {
    for (std::size_t place = 0; Clock::now() < deadline_;) {
      const auto cases = subject_.simpler(failure_.given.input);
      if (place >= cases.size()) place = 0;
      const auto number = replace_by_first(
          cases.size(), [&](std::size_t i) { return cases[(place + i) % cases.size()](); });
      if (!number) return;
      place = (place + *number) % cases.size();
    }
  }

  /// A large input can resist every small change although the fault needs no size.
  void retry_small_kinds(std::uint64_t seed) {
    const Schedule small({}, kinds_with(subject_, {KindRole::kSmall}), ~seed);
    replace_by_first(
        kSmallCasesRetried, [&](std::size_t number) { return small.at(number); }, kSmallBytes);
  }

 private:
  std::optional<std::size_t> replace_by_first(std::size_t count,
                                              std::function<Case(std::size_t)> case_at,
                                              std::size_t most_bytes = SIZE_MAX) {
    const auto is_wanted = [&](std::size_t /*number*/, const Trial& trial) {
      return trial.fails_like(failure_) && trial.given.input.size() <= most_bytes;
    };
    auto found = runner_.find_first({count, std::move(case_at), is_wanted, deadline_, true});
    if (!found) return std::nullopt;
    failure_ = std::move(found->trial);
    return found->number;
  }

  Trial failure_;
  const Subject& subject_;
  const TrialRunner& runner_;
  Clock::time_point deadline_;
};

}  // namespace

Trial shrink(Trial failure, const Subject& subject, const TrialRunner& runner, std::uint64_t seed) {
  if (failure.verdict() == Verdict::kTimeLimit && failure.given.aimed_at_time) return failure;
  Shrinker shrinker(std::move(failure), subject, runner);
  shrinker.simplify();
  if (shrinker.failure().given.input.size() > kSmallBytes) {
    shrinker.retry_small_kinds(seed);
    if (shrinker.failure().given.input.size() <= kSmallBytes) shrinker.simplify();
  }
  return std::move(shrinker.failure());
}

}  // namespace ration::stress
