#include "stress/failure.hpp"

#include <unordered_set>

#include "stress/schedule.hpp"

namespace ration::stress {
namespace {

using Knowledge = Subject::Knowledge;

// A slow starter such as Java gets the time for about as many runs as a small input needs.
constexpr double kBaseSeconds = 2;
constexpr double kRunsAllowedFor = 150;
constexpr double kMostSeconds = 8;
constexpr std::size_t kSmallBytes = 80;
constexpr std::size_t kLargeBytes = 2000;
constexpr std::size_t kSeedsTried = 200;

class Shrinker {
 public:
  Shrinker(Trial failure, const TrialRunner& runner)
      : failure_(std::move(failure)), runner_(runner) {}

  [[nodiscard]] Trial& failure() { return failure_; }

  /// A large input can resist every small change although the fault needs no size. Returns whether
  /// it found a smaller one.
  bool try_other_seeds(std::uint64_t seed, Clock::time_point deadline) {
    const Schedule seeds = small_inputs(runner_.subject, ~seed);
    const std::size_t count = std::min(kSeedsTried, seeds.size());
    std::size_t from = 0;
    while (from < count && wants_other_seeds()) {
      const auto smaller_case = [&](std::size_t number, const Abandon& abandon) {
        std::optional<Case> made = seeds.at(from + number, abandon);
        return made && made->input.size() < failure_.given.input.size() ? made : std::nullopt;
      };
      const auto number = replace_by_first(count - from, smaller_case, deadline);
      if (!number) break;
      from += *number + 1;
    }
    return from > 0;
  }

  // After a success it goes on from the same place in the list: what came before has just failed.
  void simplify(Clock::time_point deadline) {
    for (std::size_t place = 0; failure_.given.simpler && Clock::now() < deadline;) {
      const std::vector<LazyCase> cases = failure_.given.simpler();
      if (place >= cases.size()) place = 0;
      const auto case_at = [&](std::size_t number, const Abandon& /*abandon*/) {
        return cases[(place + number) % cases.size()]();
      };
      const auto number = replace_by_first(cases.size(), case_at, deadline);
      if (!number) return;
      place = (place + *number) % cases.size();
    }
  }

 private:
  [[nodiscard]] bool wants_other_seeds() const {
    return runner_.subject.knowledge == Knowledge::kNone ||
           failure_.given.input.size() > kSmallBytes;
  }

  std::optional<std::size_t> replace_by_first(std::size_t count,
                                              const decltype(Batch::case_at)& case_at,
                                              Clock::time_point deadline) {
    const std::hash<std::string> hash;
    const auto untried_case = [&](std::size_t number, const Abandon& abandon) {
      std::optional<Case> made = case_at(number, abandon);
      const std::lock_guard lock(mutex_);
      if (made && in_vain_.contains(hash(made->input))) made.reset();
      return made;
    };
    const auto is_wanted = [&](std::size_t /*number*/, const Trial& trial) {
      if (trial.fails_like(failure_)) return true;
      const std::lock_guard lock(mutex_);
      in_vain_.insert(hash(trial.given.input));
      return false;
    };
    auto found = runner_.find_first({count, untried_case, is_wanted, deadline, 0, true});
    if (!found) return std::nullopt;
    failure_ = std::move(found->trial);
    return found->number;
  }

  Trial failure_;
  const TrialRunner& runner_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> in_vain_;
};

double seconds_to_shrink(const Trial& failure, Knowledge knowledge, double start_seconds) {
  if (failure.verdict == Verdict::kGeneratorFault) return 0;
  // Each smaller input that still passes a time limit costs that whole limit, and mostly says less.
  if (verdict_of(failure.run) == Verdict::kTimeLimit) {
    if (failure.given.stage >= Stage::kSlow || blames_helper(failure.verdict)) return 0;
    if (knowledge != Knowledge::kNone)
      return std::min(kBaseSeconds + 3 * failure.seconds, kMostSeconds);
    return failure.limits.cpu_seconds < kBaseSeconds / 2 ? kBaseSeconds : 0;
  }
  // A shape's largest inputs take long to come down. Guesses at a format soon stop paying.
  if (knowledge == Knowledge::kShape) return kMostSeconds;
  const double seconds = std::min(kRunsAllowedFor * start_seconds, kMostSeconds);
  return std::max(knowledge == Knowledge::kNone ? seconds / 2 : seconds, kBaseSeconds);
}

}  // namespace

Trial shrink(Trial failure, const TrialRunner& runner, double start_seconds, std::uint64_t seed) {
  const Knowledge knowledge = runner.subject.knowledge;
  const double seconds = seconds_to_shrink(failure, knowledge, start_seconds);
  const Clock::time_point deadline = seconds_from_now(seconds);
  const bool can_simplify = failure.given.simpler != nullptr;
  const bool seeds_first =
      knowledge == Knowledge::kNone || failure.given.input.size() > kLargeBytes;
  Shrinker shrinker(std::move(failure), runner);
  if (seeds_first)
    shrinker.try_other_seeds(seed, can_simplify ? seconds_from_now(seconds / 3) : deadline);
  shrinker.simplify(deadline);
  if (!seeds_first && shrinker.try_other_seeds(seed, deadline)) shrinker.simplify(deadline);
  return std::move(shrinker.failure());
}

}  // namespace ration::stress
