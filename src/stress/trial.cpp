#include "stress/trial.hpp"

#include <array>
#include <charconv>

#include "text/unicode.hpp"

namespace ration::stress {
namespace {

// A runtime with a heap limit of its own dies of it before its resident size shows.
bool says_out_of_memory(std::string_view errors) {
  return errors.find("OutOfMemoryError") != std::string::npos ||
         errors.find("\nMemoryError") != std::string::npos ||
         errors.find("heap out of memory") != std::string::npos;
}

std::string on_one_line(std::string_view rest) {
  std::string line;
  for (rest = without_trailing_space(rest); !rest.empty();)
    line.append(without_trailing_space(take_before(rest.find('\n'), rest))) += ' ';
  return line;
}

/// Whether the number printed is above the answer; nothing unless both are one number.
std::optional<bool> errs_upward(const Trial& trial) {
  const auto printed = as_number(trial.actual());
  const auto answer = as_number(trial.given.expected.value_or(""));
  if (!printed || !answer) return std::nullopt;
  // -1 says that there is no way, which is worse than any number of moves.
  return static_cast<std::uint64_t>(*printed) > static_cast<std::uint64_t>(*answer);
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"passed", "incomplete", "skipped", "wrong-answer", "time-limit", "memory-limit", "crash",
       "output-limit", "compile-error", "reference-fault", "generator-fault", "validator-fault",
       "checker-fault"});
  static_assert(kNames.size() == static_cast<std::size_t>(Verdict::kCheckerFault) + 1);
  return kNames[static_cast<std::size_t>(verdict)];
}

Verdict verdict_of(const Run& run) {
  if (run.ending == Run::Ending::kCpuLimit || run.ending == Run::Ending::kWallLimit)
    return Verdict::kTimeLimit;
  if (run.ending == Run::Ending::kMemoryLimit) return Verdict::kMemoryLimit;
  if (run.ending == Run::Ending::kOutputLimit) return Verdict::kOutputLimit;
  if (run.succeeded()) return Verdict::kPassed;
  return says_out_of_memory(run.errors) ? Verdict::kMemoryLimit : Verdict::kCrash;
}

std::string_view without_trailing_space(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n\v\f") + 1);
}

bool same_output(std::string_view one, std::string_view other) {
  return one == other || on_one_line(one) == on_one_line(other);
}

std::optional<Amount> as_number(std::string_view output) {
  Amount number = 0;
  const auto [end, error] = std::from_chars(output.data(), output.data() + output.size(), number);
  if (error != std::errc{} || end != output.data() + output.size()) return std::nullopt;
  return number;
}

bool Trial::fails_like(const Trial& other) const {
  if (verdict != other.verdict) return false;
  if (verdict == Verdict::kCrash || blames_helper(verdict))
    return run.ending == other.run.ending && run.code == other.run.code;
  if (verdict != Verdict::kWrongAnswer) return true;
  const auto upward = errs_upward(*this);
  const auto other_upward = errs_upward(other);
  return upward && other_upward ? upward == other_upward
                                : actual().empty() == other.actual().empty();
}

}  // namespace ration::stress
