// One run of a program, under limits.
#pragma once

#include <functional>

#include "platform/process/launcher.hpp"

namespace ration {

/// Asked every few milliseconds whether a run is no longer wanted.
using Abandon = std::function<bool()>;

struct RunLimits {
  double cpu_seconds;
  std::size_t memory_bytes;
  std::size_t output_bytes = std::size_t{1} << 20;

  /// For a program that sleeps or waits. Time spent queueing for a busy processor does not count.
  [[nodiscard]] double wall_seconds() const { return 2 * cpu_seconds + 1; }
};

struct Run {
  enum class Ending {
    kExited,
    kSignalled,
    kCpuLimit,
    kWallLimit,
    kMemoryLimit,
    kOutputLimit,
    kAbandoned
  };

  Ending ending = Ending::kExited;
  int code = 0;  ///< The exit status, or the signal.
  std::string output{};
  std::string errors{};  ///< The end of standard error.
  double cpu_seconds = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

/// Throws InputError if the program cannot be started.
[[nodiscard]] Run run_program(Launcher& launcher, const Launch& launch, const std::string& input,
                              const RunLimits& limits, const Abandon& abandon);

}  // namespace ration
