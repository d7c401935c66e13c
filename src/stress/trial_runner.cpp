#include "stress/trial_runner.hpp"

#include <algorithm>

#include "core/thread_pool.hpp"

namespace ration::stress {

Clock::time_point seconds_from_now(double seconds) {
  constexpr double kYear = 365 * 24 * 3600;  // Much more would overflow the clock.
  const std::chrono::duration<double> span(std::min(seconds, kYear));
  return Clock::now() + std::chrono::duration_cast<Clock::duration>(span);
}

Ruling TrialRunner::judge(Case& given, const Abandon& abandon) const {
  if (subject.solve) subject.solve(given, abandon);
  Ruling ruling{.limits = limits};
  ruling.limits.cpu_seconds *= given.time_factor;
  ruling.run = run_program(launcher, launch, given.input, ruling.limits, abandon);
  ruling.verdict = verdict_of(ruling.run);
  if (ruling.verdict != Verdict::kPassed || !given.expected) return ruling;
  if (!subject.check) {
    if (!same_output(ruling.run.output, *given.expected)) ruling.verdict = Verdict::kWrongAnswer;
  } else if (auto objection = subject.check(given, ruling.run.output, abandon)) {
    ruling.verdict = Verdict::kWrongAnswer;
    ruling.remark = std::move(*objection);
  }
  return ruling;
}

std::optional<Trial> TrialRunner::try_case(const Batch& batch, std::size_t number,
                                           const Abandon& abandon) const {
  const auto start = Clock::now();
  std::optional<Case> given;
  Ruling ruling;
  try {
    given = batch.case_at(number, abandon);
    if (!given) return std::nullopt;
    ruling = judge(*given, abandon);
  } catch (Ruling& on_helper) {
    ruling = std::move(on_helper);
  }
  if (ruling.run.ending == Run::Ending::kAbandoned) return std::nullopt;
  return Trial{std::move(ruling), std::move(given).value_or(Case{}),
               std::chrono::duration<double>(Clock::now() - start).count()};
}

std::optional<Found> TrialRunner::find_first(const Batch& batch) const {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> end = batch.count;  // Falls to the number of each wanted trial.
  std::mutex mutex;
  std::optional<Found> found;

  const auto try_number = [&](std::size_t number) {
    std::optional<Trial> trial = try_case(batch, number, [&] {
      return cancel || number >= end ||
             (batch.abandon_at_deadline && Clock::now() > batch.deadline);
    });
    const std::lock_guard lock(mutex);
    if (!trial || number >= end || !batch.is_wanted(number, *trial)) return;
    end = number;
    found = {number, std::move(*trial)};
  };
  const auto work = [&] {
    try {
      for (std::size_t number = next++; number < end && !cancel; number = next++) {
        if (number >= batch.required && Clock::now() > batch.deadline) break;
        try_number(number);
      }
    } catch (...) {
      end = 0;
      throw;
    }
  };
  run_on_threads(static_cast<unsigned>(std::clamp<std::size_t>(batch.count, 1, threads)), work);
  return found;
}

}  // namespace ration::stress
