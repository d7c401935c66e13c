#include "console.hpp"
#include "learn/puzzles/asking.hpp"
#include "stress/asking.hpp"

namespace ration::cli {
namespace {

stress::Outcome test_with_progress(stress::Options options, const Texts& say) {
  ProgressLine progress;
  options.on_progress = [&](const std::string& line) { progress.show(line); };
  const Interruptible interruptible;
  return stress::test_program(options, Interruptible::flag(), say);
}

}  // namespace

Exit run_stress(Request& request) {
  const Texts say(language_asked(request));
  const stress::Outcome outcome = test_with_progress(stress::options_asked(request), say);
  request.notes.insert(request.notes.end(), outcome.notes.begin(), outcome.notes.end());
  tell_notes(request);
  print(request.has("json") ? stress::to_json(outcome, say)
                            : as_printed(stress::describe(outcome, say)));
  if (blames_helper(outcome.verdict)) return Exit::kBadInput;
  if (outcome.verdict > stress::Verdict::kIncomplete) return Exit::kFaultFound;
  return outcome.cancelled ? Exit::kStopped : Exit::kAnswered;
}

}  // namespace ration::cli
