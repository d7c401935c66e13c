#include "stress/stress.hpp"

#include <random>

#include "console.hpp"
#include "learn/puzzles/asking.hpp"

namespace ration::cli {
namespace {

constexpr unsigned kSeedsDrawnFrom = 1'000'000;  // Short enough to type again.

stress::Options stress_options(const Request& request) {
  if (request.has("source") == request.has("command")) {
    throw InputError("give either a SOURCE file, or -- and a COMMAND; see `ration stress --help`");
  }
  stress::Options options;
  options.source = request.text("source");
  for (const Value& word : request.parts("command")) options.command.push_back(word.text);
  options.seed =
      request.read("seed", whole_number_in).value_or(std::random_device()() % kSeedsDrawnFrom);
  options.duration = request.read("duration", seconds_in).value_or(options.duration);
  if (const auto runs = request.read("runs", whole_number_in))
    options.max_runs = std::max<Amount>(*runs, 1);
  if (request.has("kind")) options.kind = request.text("kind");
  if (request.has("save")) options.save_folder = request.text("save");
  options.cpu_seconds = request.read("time_limit", seconds_in);
  options.memory_bytes = request.read("memory_limit", bytes_in).value_or(options.memory_bytes);
  // More runs than cores would slow each other into the wall clock.
  Limits limits = request.limits();
  options.threads = share_between(SIZE_MAX, limits);
  return options;
}

stress::Outcome test_with_progress(const stress::Subject& subject, stress::Options options,
                                   const Texts& say) {
  ProgressLine progress;
  options.on_progress = [&](const std::string& line) { progress.show(line); };
  const Interruptible interruptible;
  return stress::test_program(subject, options, Interruptible::flag(), say);
}

}  // namespace

Exit run_stress(Request& request) {
  const stress::Subject subject(find_puzzle(request.text("puzzle")));
  const Texts say(language_asked(request));
  const stress::Outcome outcome = test_with_progress(subject, stress_options(request), say);
  request.notes = outcome.notes;
  tell_notes(request);
  if (request.has("json")) {
    print(stress::to_json(outcome, say));
  } else {
    print(as_printed(stress::describe(outcome, subject, say)));
  }
  if (outcome.verdict != stress::Verdict::kPassed) return Exit::kFaultFound;
  return outcome.cancelled ? Exit::kStopped : Exit::kAnswered;
}

}  // namespace ration::cli
