// Runs numbered cases on all cores, with the outcome of running them in order.
#pragma once

#include <atomic>
#include <chrono>

#include "stress/subject.hpp"

namespace ration::stress {

using Clock = std::chrono::steady_clock;

[[nodiscard]] Clock::time_point seconds_from_now(double seconds);

struct Batch {
  std::size_t count;
  /// Called from many threads. It gives nothing for a number that is to be passed over.
  std::function<std::optional<Case>(std::size_t, const Abandon&)> case_at;
  /// Whether a trial ends the batch. Called for one trial at a time, in no fixed order.
  std::function<bool(std::size_t, const Trial&)> is_wanted;
  Clock::time_point deadline = Clock::time_point::max();  ///< No run starts after it,
  std::size_t required = 0;                               ///< except the first so many.
  bool abandon_at_deadline = false;  ///< Otherwise those under way get their verdict.
};

struct Found {
  std::size_t number;
  Trial trial;
};

struct TrialRunner {
  const Subject& subject;
  Launcher& launcher;
  Launch launch;
  RunLimits limits;
  unsigned threads;
  const std::atomic<bool>& cancel;

  /// The wanted trial with the lowest number.
  [[nodiscard]] std::optional<Found> find_first(const Batch& batch) const;

 private:
  [[nodiscard]] std::optional<Trial> try_case(const Batch& batch, std::size_t number,
                                              const Abandon& abandon) const;
  [[nodiscard]] Ruling judge(Case& given, const Abandon& abandon) const;
};

}  // namespace ration::stress
