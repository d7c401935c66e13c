#include "stress/trial_runner.hpp"

#include <algorithm>

#include "core/thread_pool.hpp"

namespace ration::stress {

Clock::time_point seconds_from_now(double seconds) {
  constexpr double kYear = 365 * 24 * 3600;  // Much more would overflow the clock.
  const std::chrono::duration<double> span(std::min(seconds, kYear));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(span);
}

std::optional<Found> TrialRunner::find_first(const Batch& batch) const {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = batch.count;  // Falls to the number of each wanted trial.
  std::mutex mutex;
  std::optional<Found> found;

  const auto try_case = [&](std::size_t number) {
    Trial trial{batch.case_at(number), {}};
    trial.run = run_program(launcher, launch, trial.given.input, limits, [&] {
      return cancel || number >= end ||
             (batch.abandon_at_deadline && Clock::now() > batch.deadline);
    });
    if (trial.run.ending == Run::Ending::kAbandoned) return;
    const std::lock_guard lock(mutex);
    if (number >= end || !batch.is_wanted(number, trial)) return;
    end = number;
    found = {number, std::move(trial)};
  };
  const auto work = [&] {
    try {
      for (std::size_t number = next++; number < end && !cancel; number = next++) {
        if (number > 0 && Clock::now() > batch.deadline) break;
        try_case(number);
      }
    } catch (...) {
      end = 0;
      throw;
    }
  };
  run_on_threads(static_cast<unsigned>(std::min<std::size_t>(threads, batch.count)), work);
  return found;
}

}  // namespace ration::stress
