#include "stress/stress.hpp"

#include "stress/program.hpp"
#include "stress/saved_cases.hpp"
#include "stress/schedule.hpp"

namespace ration::stress {
namespace {

// Small inputs come first and twice as often: they are cheaper to run, and to understand.
Schedule plan_search(const Subject& subject, const Options& options, Notes& notes) {
  std::vector<Case> first;
  if (options.save_folder) first = load_saved_cases(*options.save_folder, subject, notes);
  if (options.kind) return {first, {&find_kind(subject.kinds, *options.kind)}, options.seed};
  first.insert(first.end(), subject.samples.begin(), subject.samples.end());
  const auto round =
      kinds_with(subject, {KindRole::kSmall, KindRole::kSmall, KindRole::kSlow, KindRole::kLarge});
  return {first, round, options.seed};
}

std::optional<Found> search(const Schedule& schedule, const TrialRunner& runner,
                            const Options& options, Outcome& outcome, const Texts& say) {
  auto next_report = seconds_from_now(0);
  const auto fails = [&](std::size_t /*number*/, const Trial& trial) {
    if (trial.verdict() != Verdict::kPassed) return true;
    ++outcome.runs;
    if (!outcome.slowest || trial.run.cpu_seconds > outcome.slowest->run.cpu_seconds)
      outcome.slowest = trial;
    if (Clock::now() > next_report) {
      options.on_progress(say("stress.searching", {{"runs", outcome.runs}}));
      next_report = seconds_from_now(0.1);
    }
    return false;
  };
  return runner.find_first({options.max_runs,
                            [&](std::size_t number) { return schedule.at(number); }, fails,
                            seconds_from_now(options.duration)});
}

}  // namespace

Outcome test_program(const Subject& subject, const Options& options,
                     const std::atomic<bool>& cancel, const Texts& say) {
  Outcome outcome;
  outcome.seed = options.seed;
  const Schedule schedule = plan_search(subject, options, outcome.notes);
  const Workspace workspace;
  Launcher launcher(workspace);
  options.on_progress(say("stress.building"));
  const Program program =
      options.command.empty()
          ? build_program(
                options.source, options.memory_bytes, launcher, [&] { return cancel.load(); }, say)
          : command_program(options.command);
  for (const std::string& note : program.notes) outcome.notes.push_back({note});
  const double allowed =
      subject.facts.seconds_allowed * program.allowance.factor + program.allowance.extra_seconds;
  outcome.limits = {options.cpu_seconds.value_or(allowed), options.memory_bytes};
  if (program.compile_error && !cancel) {
    outcome.verdict = Verdict::kCompileError;
    outcome.compiler_message = *program.compile_error;
    return outcome;
  }

  const TrialRunner runner{launcher, program.launch, outcome.limits, options.threads, cancel};
  if (const auto found = search(schedule, runner, options, outcome, say)) {
    outcome.verdict = found->trial.verdict();
    outcome.runs = found->number + 1;
    outcome.first_failing = found->trial.given;
    options.on_progress(say("stress.shrinking"));
    outcome.failure = shrink(found->trial, subject, runner, options.seed);
    outcome.diagnosis = diagnose(*outcome.failure, subject, runner, options.seed);
  }
  if (outcome.failure && options.save_folder) {
    try {
      outcome.saved_path = save_case(*options.save_folder, subject, outcome.failure->given);
    } catch (const InputError& error) {
      outcome.notes.push_back({error.what()});  // The report still has the input.
    }
  }
  outcome.cancelled = cancel;
  return outcome;
}

}  // namespace ration::stress
