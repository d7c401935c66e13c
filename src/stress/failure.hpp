// What is done with a failing input: shrink.cpp, diagnose.cpp and file_reading.cpp.
#pragma once

#include "stress/trial_runner.hpp"

namespace ration::stress {

struct Diagnosis {
  std::string_view mistake;
  std::size_t inputs = 0;  ///< On which its model was compared with the program; 0 if it has none.
  std::size_t wrong_matches = 0;
  std::size_t right_matches = 0;
};

/// The simplest legal input found, within a few seconds, that fails as `failure` does.
/// `start_seconds` is the time of the quickest trial so far.
[[nodiscard]] Trial shrink(Trial failure, const TrialRunner& runner, double start_seconds,
                           std::uint64_t seed);

/// The known mistake that explains a wrong answer and the program's output on further inputs.
[[nodiscard]] std::optional<Diagnosis> diagnose(const Trial& failure, const TrialRunner& runner,
                                                std::uint64_t seed);

/// Whether it failed because it reads a file, and not standard input. `code` may be empty.
[[nodiscard]] bool reads_a_file(const Trial& failure, const TrialRunner& runner,
                                std::string_view code);

}  // namespace ration::stress
