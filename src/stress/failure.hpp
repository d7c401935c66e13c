// What is done with a failing input: shrink.cpp and diagnose.cpp.
#pragma once

#include "stress/subject.hpp"
#include "stress/trial_runner.hpp"

namespace ration::stress {

struct Diagnosis {
  std::string_view mistake;
  std::size_t matches;  ///< Inputs on which the program printed what the mistake gives.
  std::size_t inputs;
};

/// The known mistake that explains a wrong answer and the program's output on further inputs.
[[nodiscard]] std::optional<Diagnosis> diagnose(const Trial& failure, const Subject& subject,
                                                const TrialRunner& runner, std::uint64_t seed);

/// The simplest legal input found, within a few seconds, that fails as `failure` does.
[[nodiscard]] Trial shrink(Trial failure, const Subject& subject, const TrialRunner& runner,
                           std::uint64_t seed);

}  // namespace ration::stress
