// Runs numbered cases on all cores, with the outcome of running them in order.
#pragma once

#include <atomic>
#include <chrono>

#include "stress/trial.hpp"

namespace ration::stress {

using Clock = std::chrono::steady_clock;

[[nodiscard]] Clock::time_point seconds_from_now(double seconds);

struct Batch {
  std::size_t count;
  std::function<Case(std::size_t)> case_at;  ///< Called from many threads.
  /// Whether a trial ends the batch. Called for one trial at a time, in no fixed order.
  std::function<bool(std::size_t, const Trial&)> is_wanted;
  Clock::time_point deadline;        ///< No run starts after it.
  bool abandon_at_deadline = false;  ///< Otherwise those under way get their verdict.
};

struct Found {
  std::size_t number;
  Trial trial;
};

struct TrialRunner {
  Launcher& launcher;
  Launch launch;
  RunLimits limits;
  unsigned threads;
  const std::atomic<bool>& cancel;

  /// The wanted trial with the lowest number.
  [[nodiscard]] std::optional<Found> find_first(const Batch& batch) const;
};

}  // namespace ration::stress
