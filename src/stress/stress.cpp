#include "stress/stress.hpp"

#include "learn/puzzles/test_kit.hpp"
#include "render/wording.hpp"
#include "stress/saved_cases.hpp"
#include "stress/search.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr double kSecondsPerProgress = 0.1;

RunLimits limits_for(const Options& options) {
  const auto* problem = std::get_if<Problem>(&options.problem);
  const JudgeLimits judge =
      problem != nullptr
          ? problem->limits
          : with_puzzle(std::get<PuzzleId>(options.problem), [](auto puzzle) {
              return JudgeLimits{puzzle.kFacts.seconds_allowed, puzzle.kFacts.megabytes_allowed};
            });
  const Allowance allowance =
      options.source ? options.source->language->allowance : allowance_for(options.command.front());
  const std::size_t megabytes =
      judge.grants_more_memory
          ? judge.megabytes * allowance.memory_factor + allowance.extra_megabytes
          : judge.megabytes;
  RunLimits limits{options.cpu_seconds.value_or(allowance.seconds(judge.seconds)),
                   options.memory_bytes.value_or(megabytes << 20)};
  if (problem != nullptr) limits.output_bytes = kMostProblemOutputBytes;
  return limits;
}

class StressTest {
 public:
  StressTest(const Options& options, const std::atomic<bool>& cancel, const Texts& say)
      : options_(options), cancel_(cancel), say_(say) {
    outcome_.seed = options.seed;
    outcome_.kind = options.kind;
    outcome_.limits = limits_for(options);
  }

  Outcome run() {
    build();
    if (cancel_) {
      outcome_.verdict = Verdict::kIncomplete;
    } else if (program_.compile_error) {
      outcome_.verdict = Verdict::kCompileError;
      outcome_.compiler_message = *program_.compile_error;
    } else {
      test();
    }
    outcome_.cancelled = cancel_;
    return std::move(outcome_);
  }

 private:
  void build() {
    options_.on_progress(say_("stress.building"));
    const auto* problem = std::get_if<Problem>(&options_.problem);
    std::vector<BuildOrder> orders;
    if (problem != nullptr) orders = helper_orders(*problem);
    if (options_.source) orders.push_back({*options_.source, outcome_.limits.memory_bytes});
    const std::vector<Program> programs =
        build_programs(orders, launcher_, options_.threads, [&] { return cancel_.load(); });
    program_ = options_.source ? programs.back() : Program{{options_.command}};
    if (!program_.other_main.empty())
      outcome_.notes.push_back({say_("stress.java-main", {{"name", program_.other_main}})});
    if (cancel_) return;
    subject_ = problem != nullptr ? problem_subject(*problem, programs, launcher_)
                                  : puzzle_subject(std::get<PuzzleId>(options_.problem));
    outcome_.problem_name = subject_.name;
  }

  Schedule plan() {
    if (options_.kind) std::ignore = find_kind(subject_.kinds, *options_.kind);
    if (options_.save_folder) {
      for (Subject::Kind& saved : load_saved_cases(*options_.save_folder, subject_, outcome_.notes))
        subject_.kinds.push_back(std::move(saved));
    }
    const auto is_wanted = [&](const Subject::Kind& kind) {
      return options_.kind ? kind.stage == Stage::kSaved || kind.name == *options_.kind
                           : kind.stage != Stage::kOnRequest;
    };
    Schedule schedule(subject_.kinds, is_wanted, options_.seed);
    schedule.shorten_to(options_.max_runs);
    return schedule;
  }

  void test() {
    const Schedule schedule = plan();
    const TrialRunner runner{subject_,        launcher_,        program_.launch,
                             outcome_.limits, options_.threads, cancel_};
    auto next_report = Clock::now();
    SearchResult found = search(schedule, runner, options_.duration, [&](std::size_t runs) {
      if (Clock::now() < next_report) return;
      options_.on_progress(say_("stress.searching", {{"runs", runs}}));
      next_report = seconds_from_now(kSecondsPerProgress);
    });
    outcome_.runs = found.runs;
    outcome_.covered = found.covered;
    if (const auto& refused = found.first_refused) {
      outcome_.notes.push_back(
          {say_("stress.refused", {{"count", found.refused},
                                   {"origin", refused->given.origin},
                                   {"remark", refused->remark.substr(0, 200)}})});
    }
    if (found.failure) return examine(*found.failure, runner, found.quickest_seconds);
    if (!found.ran_slow_inputs || found.runs == 0) outcome_.verdict = Verdict::kIncomplete;
  }

  void examine(const Trial& first, const TrialRunner& runner, double start_seconds) {
    outcome_.verdict = first.verdict;
    outcome_.origin = first.given.origin;
    options_.on_progress(say_("stress.shrinking"));
    const bool wants_file = reads_a_file(first, runner, program_.code);
    const Trial& failure = outcome_.failure.emplace(
        wants_file ? first : shrink(first, runner, start_seconds, options_.seed));
    outcome_.limits.cpu_seconds *= failure.given.time_factor;
    if (failure.given.input != first.given.input) outcome_.first_bytes = first.given.input.size();
    outcome_.diagnosis =
        wants_file ? Diagnosis{"reads-a-file"} : diagnose(failure, runner, options_.seed);
    if (subject_.describe_plan) outcome_.plan = subject_.describe_plan(failure.given.input, say_);
    try {
      keep(failure);
    } catch (const InputError& error) {
      outcome_.notes.push_back({wording_of(error, {})});  // The seed still gives the input.
    }
  }

  void keep(const Trial& failure) {
    if (failure.verdict == Verdict::kGeneratorFault) return;
    if (options_.save_folder) {
      outcome_.saved_path = save_case(*options_.save_folder, subject_, failure.given);
    } else if (!options_.shows_any_input && !is_input_shown(failure)) {
      outcome_.saved_path = save_case("", subject_, {failure.given.input});
    }
  }

  const Options& options_;
  const std::atomic<bool>& cancel_;
  const Texts& say_;
  Workspace workspace_;
  Launcher launcher_{workspace_};
  Program program_;
  Subject subject_;
  Outcome outcome_;
};

}  // namespace

Outcome test_program(const Options& options, const std::atomic<bool>& cancel, const Texts& say) {
  return StressTest(options, cancel, say).run();
}

}  // namespace ration::stress
