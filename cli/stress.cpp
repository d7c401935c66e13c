#include "stress/stress.hpp"

#include <random>

#include "console.hpp"
#include "platform/io/interrupt.hpp"
#include "platform/machine.hpp"
#include "puzzle_input.hpp"
#include "stress/report.hpp"

namespace ration::cli {
namespace {

constexpr unsigned kSeedsDrawnFrom = 1'000'000;  // Short enough to type again.

stress::Options stress_options(const Arguments& arguments) {
  if (arguments.has("SOURCE") == !arguments.command.empty()) {
    throw InputError("give either a SOURCE file, or -- and a COMMAND; see `ration stress --help`");
  }
  stress::Options options;
  options.source = arguments.get("SOURCE");
  options.command = arguments.command;
  options.seed =
      amount_option(arguments, "--seed").value_or(std::random_device()() % kSeedsDrawnFrom);
  options.duration = seconds_option(arguments, "--duration").value_or(options.duration);
  if (const auto runs = amount_option(arguments, "--runs"))
    options.max_runs = std::max<Amount>(*runs, 1);
  if (arguments.has("--kind")) options.kind = arguments.get("--kind");
  if (arguments.has("--save")) options.save_folder = arguments.get("--save");
  options.cpu_seconds = seconds_option(arguments, "--time-limit");
  options.memory_bytes = bytes_option(arguments, "--memory-limit").value_or(options.memory_bytes);
  // More runs than cores would slow each other into the wall clock.
  const Amount asked = amount_option(arguments, "--threads").value_or(0);
  options.threads =
      static_cast<unsigned>(asked > 0 ? std::min<Amount>(asked, usable_cores()) : usable_cores());
  return options;
}

stress::Outcome test_with_progress(const stress::Subject& subject, stress::Options options,
                                   const Texts& say) {
  ProgressLine progress;
  options.on_progress = [&](const std::string& line) { progress.show(line); };
  const Interruptible interruptible;
  return stress::test_program(subject, options, Interruptible::flag(), say);
}

Exit run_stress(const Arguments& arguments) {
  const stress::Subject subject(find_puzzle(arguments.get("PUZZLE")));
  const Texts say(chosen_language(arguments));
  const stress::Outcome outcome = test_with_progress(subject, stress_options(arguments), say);
  tell_notes(outcome.notes);
  if (arguments.has("--json")) {
    print(stress::to_json(outcome, say));
  } else {
    print(stress::describe(outcome, subject, say));
  }
  if (outcome.verdict != stress::Verdict::kPassed) return Exit::kFaultFound;
  return outcome.cancelled ? Exit::kStopped : Exit::kAnswered;
}

}  // namespace

Command stress_command() {
  return {"stress",
          "Find a small input on which your solution of a puzzle fails",
          {puzzle_option(),
           {"SOURCE", "SOURCE", "a .c, .cpp, .java, .py or .js file; it runs with your rights"},
           {"--", "COMMAND...", "in place of a source: any command, run without a shell"},
           {"--duration", "SECONDS", "how long to search (default: 10)"},
           {"--runs", "N", "search at most N inputs"},
           {"--seed", "N", "repeat an earlier search"},
           {"--kind", "NAME", "only inputs of this kind; `ration generate` lists them"},
           {"--save", "DIR", "keep a failing input there, and try those kept first"},
           {"--time-limit", "SECONDS", "processor time of a run (default: the puzzle's)"},
           {"--memory-limit", "SIZE", "resident size of a run (default: 1G)"},
           {"--threads", "N", "runs at a time (default: one per core)"},
           {"--json", "", "print the report as JSON"},
           language_option()},
          {"ration stress rain examples/wrong_rain.py",
           "ration stress rain examples/solutions/rain.cpp --duration 1 --save cases",
           "ration stress rain --seed 7 -- python3 examples/wrong_rain.py"},
          run_stress};
}

}  // namespace ration::cli
