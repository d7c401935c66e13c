// A run, judged.
#pragma once

#include <optional>

#include "platform/process/run.hpp"
#include "ration/amount.hpp"

namespace ration::stress {

enum class Verdict {
  kPassed,
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kCrash,
  kOutputLimit,
  kCompileError
};

[[nodiscard]] std::string_view to_string(Verdict verdict);

struct Case {
  std::string input;
  Amount expected = 0;
  std::string origin{};  ///< A kind's name, "sample", or a saved file.
  bool aimed_at_time = false;
};

struct Trial {
  Case given;
  Run run;

  [[nodiscard]] Verdict verdict() const;
  /// The output without its trailing white space.
  [[nodiscard]] std::string_view actual() const;
  [[nodiscard]] std::optional<Amount> printed_number() const;
  /// The same verdict; and the same signal, or an answer that errs in the same direction.
  [[nodiscard]] bool fails_like(const Trial& other) const;
};

}  // namespace ration::stress
