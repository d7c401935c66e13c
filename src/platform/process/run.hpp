// One run of a program, under limits.
#pragma once

#include <functional>

#include "platform/process/launcher.hpp"

namespace ration {

inline constexpr std::size_t kMaxOutputBytes = std::size_t{1} << 20;

struct RunLimits {
  double cpu_seconds;
  std::size_t memory_bytes;

  /// For a program that sleeps or waits, and so uses no processor time.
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
  std::string output;
  std::string errors;  ///< The end of standard error.
  double cpu_seconds = 0;
  double wall_seconds = 0;

  [[nodiscard]] bool succeeded() const { return ending == Ending::kExited && code == 0; }
};

/// `abandon` is asked every few milliseconds. Throws InputError if the program cannot be started.
[[nodiscard]] Run run_program(Launcher& launcher, const Launch& launch, const std::string& input,
                              const RunLimits& limits, const std::function<bool()>& abandon);

}  // namespace ration
