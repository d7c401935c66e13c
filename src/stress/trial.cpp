#include "stress/trial.hpp"

#include <charconv>

namespace ration::stress {
namespace {

// A runtime with a heap limit of its own dies of it before its resident size shows.
bool says_out_of_memory(std::string_view errors) {
  return errors.find("OutOfMemoryError") != std::string::npos ||
         errors.find("\nMemoryError") != std::string::npos ||
         errors.find("heap out of memory") != std::string::npos;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  switch (verdict) {
    case Verdict::kPassed: return "passed";
    case Verdict::kWrongAnswer: return "wrong-answer";
    case Verdict::kTimeLimit: return "time-limit";
    case Verdict::kMemoryLimit: return "memory-limit";
    case Verdict::kCrash: return "crash";
    case Verdict::kOutputLimit: return "output-limit";
    case Verdict::kCompileError: break;
  }
  return "compile-error";
}

Verdict Trial::verdict() const {
  if (run.ending == Run::Ending::kCpuLimit || run.ending == Run::Ending::kWallLimit)
    return Verdict::kTimeLimit;
  if (run.ending == Run::Ending::kMemoryLimit) return Verdict::kMemoryLimit;
  if (run.ending == Run::Ending::kOutputLimit) return Verdict::kOutputLimit;
  if (!run.succeeded())
    return says_out_of_memory(run.errors) ? Verdict::kMemoryLimit : Verdict::kCrash;
  return actual() == std::to_string(given.expected) ? Verdict::kPassed : Verdict::kWrongAnswer;
}

std::string_view Trial::actual() const {
  return std::string_view(run.output).substr(0, run.output.find_last_not_of(" \t\r\n\v\f") + 1);
}

std::optional<Amount> Trial::printed_number() const {
  const std::string_view text = actual();
  Amount number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

bool Trial::fails_like(const Trial& other) const {
  if (verdict() != other.verdict()) return false;
  if (verdict() == Verdict::kCrash)
    return run.ending == other.run.ending && run.code == other.run.code;
  if (verdict() != Verdict::kWrongAnswer) return true;
  const auto direction = [](const Trial& trial) {
    const auto number = trial.printed_number();
    if (!number) return 0;
    // -1 says that there is no route, which is worse than any number of moves.
    return static_cast<std::uint64_t>(*number) > static_cast<std::uint64_t>(trial.given.expected)
               ? 1
               : -1;
  };
  return direction(*this) == direction(other);
}

}  // namespace ration::stress
