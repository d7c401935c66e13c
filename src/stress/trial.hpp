// An input, and what a program made of it.
#pragma once

#include <optional>

#include "platform/process/run.hpp"
#include "ration/amount.hpp"
#include "stress/stage.hpp"

namespace ration::stress {

enum class Verdict {
  kPassed,
  kIncomplete,  ///< Nothing failed, but the inputs aimed at time have not all run.
  kSkipped,     ///< The input is not legal.
  kWrongAnswer,
  kTimeLimit,
  kMemoryLimit,
  kCrash,
  kOutputLimit,
  kCompileError,
  // From here on, the program under test is not to blame.
  kReferenceFault,
  kGeneratorFault,
  kValidatorFault,
  kCheckerFault,
};

[[nodiscard]] std::string_view to_string(Verdict verdict);
[[nodiscard]] inline bool blames_helper(Verdict verdict) {
  return verdict >= Verdict::kReferenceFault;
}
/// Of a run, whatever it printed.
[[nodiscard]] Verdict verdict_of(const Run& run);

[[nodiscard]] std::string_view without_trailing_space(std::string_view text);
/// As Baekjoon compares: white space at the end of a line does not count, and a line may end where
/// the other text has a space.
[[nodiscard]] bool same_output(std::string_view one, std::string_view other);
[[nodiscard]] std::optional<Amount> as_number(std::string_view output);

struct Case;
/// Made only when it is wanted. Nothing if there is no such input.
using LazyCase = std::function<std::optional<Case>()>;

struct Case {
  std::string input;
  /// Nothing while it is not known, and where the reference is too slow or missing.
  std::optional<std::string> expected{};
  /// Simpler inputs, the boldest first. Repeating it ends. May be empty.
  std::function<std::vector<LazyCase>()> simpler{};
  std::string origin{};  ///< A kind's name, or a file.
  Stage stage = Stage::kSmall;
  bool is_trusted = false;  ///< To be legal, so the validator is spared.
  double time_factor = 1;   ///< Above 1 where an accepted solution shows this machine to be slow.
};

/// A run and its verdict. For a helper's fault, the run is the helper's.
struct Ruling {
  Verdict verdict = Verdict::kPassed;
  Run run{};
  RunLimits limits{};
  std::string helper{};  ///< Its source.
  std::string remark{};  ///< What the checker or the validator said.
};

struct Trial : Ruling {
  Case given{};
  double seconds = 0;  ///< On the clock, helpers included.

  [[nodiscard]] bool failed() const { return verdict > Verdict::kSkipped; }
  [[nodiscard]] std::string_view actual() const { return without_trailing_space(run.output); }
  /// The same verdict; and the same signal, or a number that errs in the same direction.
  [[nodiscard]] bool fails_like(const Trial& other) const;
};

}  // namespace ration::stress
