// One input fits many mistakes, and two mistakes may fail alike on most inputs. So a suspect is
// named only if it predicts the program's output on inputs that it gets wrong, on inputs that it
// gets right, and on those that tell it from each other known mistake. The work is counted in runs,
// not in seconds, so a busy machine gives the same advice.
#include "stress/failure.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kCasesPerRival = 3;
constexpr std::size_t kTellingCases = 16;  // Half of them wrong.
constexpr std::size_t kLeastOfEachSort = 6;
constexpr std::size_t kLargestDiagnosedBytes = 2000;

bool predicts(const Subject::KnownMistake& suspect, const Trial& trial) {
  const auto printed = trial.run.succeeded() ? as_number(trial.actual()) : std::nullopt;
  if (!printed) return false;
  const auto [output, other_output] = suspect.outputs(trial.given.input);
  return printed == output || printed == other_output;
}

std::optional<Diagnosis> put_to_test(std::size_t number, const TrialRunner& runner,
                                     std::uint64_t seed) {
  const auto& mistakes = runner.subject.mistakes;
  const Subject::KnownMistake& suspect = mistakes[number];
  const std::size_t rivals = mistakes.size() - 1;
  const std::size_t contrasts = rivals * kCasesPerRival;
  const std::size_t round = contrasts + kTellingCases;
  Diagnosis evidence{suspect.key};
  const auto case_at = [&](std::size_t at, const Abandon& /*abandon*/) {
    const std::uint64_t own_seed = seed + evidence.inputs + at;
    return at < contrasts
               ? suspect.contrasting_case(own_seed, (number + 1 + at % rivals) % mistakes.size())
               : suspect.telling_case(own_seed, at % 2 == 0);
  };
  std::size_t misses = 0;
  const auto refutes = [&](std::size_t /*at*/, const Trial& trial) {
    if (!predicts(suspect, trial)) return ++misses > 1 || !trial.run.succeeded();
    ++(trial.failed() ? evidence.wrong_matches : evidence.right_matches);
    return false;
  };
  // A program may break a tie as neither model does, so one miss earns a second round.
  do {
    if (runner.find_first({round, case_at, refutes}) || runner.cancel) return std::nullopt;
    evidence.inputs += round;
  } while (misses == 1 && evidence.inputs == round);
  if (std::min(evidence.wrong_matches, evidence.right_matches) < kLeastOfEachSort)
    return std::nullopt;
  return evidence;
}

}  // namespace

std::optional<Diagnosis> diagnose(const Trial& failure, const TrialRunner& runner,
                                  std::uint64_t seed) {
  if (failure.verdict != Verdict::kWrongAnswer ||
      failure.given.input.size() > kLargestDiagnosedBytes) {
    return std::nullopt;
  }
  const auto& mistakes = runner.subject.mistakes;
  for (std::size_t number = 0; number < mistakes.size(); ++number) {
    if (!predicts(mistakes[number], failure)) continue;
    if (auto diagnosis = put_to_test(number, runner, seed)) return diagnosis;
  }
  return std::nullopt;
}

}  // namespace ration::stress
