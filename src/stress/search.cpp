#include "stress/search.hpp"

#include <utility>

namespace ration::stress {
namespace {

// A generator that the validator has refused so often, and never accepted, is of no use.
constexpr std::size_t kMostRefusedInARow = 200;

class Search {
 public:
  SearchResult run(const Schedule& schedule, const TrialRunner& runner, double seconds,
                   const std::function<void(std::size_t)>& on_run) {
    const auto ends_search = [&](std::size_t number, const Trial& trial) {
      result_.quickest_seconds = std::min(result_.quickest_seconds, trial.seconds);
      if (trial.failed()) return true;
      if (trial.verdict == Verdict::kSkipped) return count_refusal(number, trial);
      if (trial.given.stage == Stage::kSlow && number < schedule.opening_size()) ++slow_tried_;
      count_pass(number, trial);
      on_run(passed_.size());
      return false;
    };
    auto found =
        runner.find_first({schedule.size(), std::bind_front(&Schedule::at, &schedule), ends_search,
                           seconds_from_now(seconds), schedule.opening_size()});
    // Other threads may have passed later inputs meanwhile.
    for (const auto& [number, stage] : passed_) {
      if (found && number > found->number) continue;
      ++result_.runs;
      ++result_.covered.runs[stage];
    }
    result_.ran_slow_inputs = slow_tried_ == schedule.slow_inputs();
    if (found && found->trial.failed()) {
      ++result_.runs;
      result_.failure = std::move(found->trial);
    } else if (result_.first_refused && !has_legal_drawn_ && !runner.cancel &&
               (has_refused_drawn_ || result_.runs == 0)) {
      result_.failure = std::exchange(result_.first_refused, std::nullopt);
      result_.failure->verdict = Verdict::kGeneratorFault;
    }
    return std::move(result_);
  }

 private:
  bool count_refusal(std::size_t number, const Trial& trial) {
    if (number < first_refused_number_) {
      first_refused_number_ = number;
      result_.first_refused = trial;
    }
    has_refused_drawn_ |= trial.given.stage > Stage::kSample;
    return ++result_.refused >= kMostRefusedInARow && !has_legal_drawn_;
  }

  void count_pass(std::size_t number, const Trial& trial) {
    const Case& given = trial.given;
    Coverage& covered = result_.covered;
    passed_.emplace_back(number, given.stage);
    has_legal_drawn_ |= given.stage > Stage::kSample;
    covered.unanswered += given.expected ? 0 : 1;
    if (given.stage == Stage::kGenerated) {
      if (!first_generated_) first_generated_ = given.input;
      covered.generated_varied |= given.input != first_generated_;
    }
    covered.largest_bytes = std::max(covered.largest_bytes, given.input.size());
    if (trial.run.cpu_seconds < covered.slowest_seconds) return;
    covered.slowest_seconds = trial.run.cpu_seconds;
    covered.slowest_allowed = trial.limits.cpu_seconds;
    covered.slowest_origin = given.origin;
  }

  SearchResult result_{.quickest_seconds = 1e9};
  std::vector<std::pair<std::size_t, Stage>> passed_;
  std::optional<std::string> first_generated_;
  std::size_t slow_tried_ = 0;
  std::size_t first_refused_number_ = SIZE_MAX;
  bool has_legal_drawn_ = false;
  bool has_refused_drawn_ = false;
};

}  // namespace

SearchResult search(const Schedule& schedule, const TrialRunner& runner, double seconds,
                    const std::function<void(std::size_t)>& on_run) {
  return Search().run(schedule, runner, seconds, on_run);
}

}  // namespace ration::stress
