// One input fits many mistakes. So the program also runs on inputs that each suspect gets wrong,
// and on ordinary ones, and a suspect is named only if it predicts nearly all the outputs.
#include "stress/failure.hpp"

#include "stress/schedule.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kCasesPerSuspect = 4;
constexpr std::size_t kOrdinaryCases = 16;
constexpr std::size_t kLeastWrongMatches = 4;
// Ties may be broken otherwise than in the model of the mistake.
constexpr double kLeastShareMatched = 0.9;
constexpr double kDiagnosisSeconds = 3;
constexpr std::size_t kLargestDiagnosedBytes = 2000;

}  // namespace

std::optional<Diagnosis> diagnose(const Trial& failure, const Subject& subject,
                                  const TrialRunner& runner, std::uint64_t seed) {
  if (failure.verdict() != Verdict::kWrongAnswer || !failure.printed_number() ||
      failure.given.input.size() > kLargestDiagnosedBytes) {
    return std::nullopt;
  }
  const auto& suspects = subject.mistakes;
  const Schedule ordinary({}, kinds_with(subject, {KindRole::kSmall}), seed + 1);
  const std::size_t aimed = suspects.size() * kCasesPerSuspect;
  const auto case_at = [&](std::size_t number) {
    return number < aimed ? suspects[number % suspects.size()].telling_case(seed + number)
                          : ordinary.at(number);
  };
  std::vector<Trial> trials;
  const auto keep = [&](std::size_t /*number*/, const Trial& trial) {
    trials.push_back(trial);
    return trial.verdict() == Verdict::kTimeLimit;
  };
  if (runner.find_first(
          {aimed + kOrdinaryCases, case_at, keep, seconds_from_now(kDiagnosisSeconds), true}))
    return std::nullopt;
  // A program that always prints the same has not solved it in some mistaken way.
  const auto is_alike = [&](const Trial& trial) { return trial.actual() == failure.actual(); };
  if (std::all_of(trials.begin(), trials.end(), is_alike)) return std::nullopt;
  trials.push_back(failure);

  std::optional<Diagnosis> best;
  for (const Subject::KnownMistake& suspect : suspects) {
    Diagnosis diagnosis{suspect.key, 0, trials.size()};
    std::size_t wrong_matches = 0;
    for (const Trial& trial : trials) {
      const auto output = trial.printed_number();
      if (!output || !suspect.could_give(trial.given.input, *output)) continue;
      ++diagnosis.matches;
      wrong_matches += trial.verdict() == Verdict::kWrongAnswer ? 1 : 0;
    }
    const bool explains = wrong_matches >= kLeastWrongMatches &&
                          static_cast<double>(diagnosis.matches) >=
                              kLeastShareMatched * static_cast<double>(trials.size());
    if (explains && (!best || diagnosis.matches > best->matches)) best = diagnosis;
  }
  return best;
}

}  // namespace ration::stress
