#include "stress/problem/helpers.hpp"

#include <filesystem>
#include <fstream>

#include "platform/io/files.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kHelperBytes = std::size_t{4} << 30;
constexpr double kLeastPatience = 10;
// A brute force is the usual reference beside a shape, and cannot answer its large inputs.
constexpr double kLeastPatienceOnLarge = 3;
constexpr double kPatienceAfterGivingUp = 0.4;
constexpr std::size_t kMostTinyWords = 20;
constexpr std::size_t kLongestTinyWord = 2;
// A program is not too slow while it needs less than this many times an accepted solution's time.
constexpr double kRoomOverAccepted = 2;

/// testlib's: a wrong answer, a presentation error, output left over, and output that ends early.
bool is_rejection(const Run& run) {
  return run.ending == Run::Ending::kExited &&
         (run.code == 1 || run.code == 2 || run.code == 4 || run.code == 8);
}

/// A few short words, which even a brute force must answer.
bool is_tiny(std::string_view rest) {
  for (std::size_t words = 0; !rest.empty(); ++words) {
    if (words == kMostTinyWords ||
        take_before(rest.find_first_of(" \n"), rest).size() > kLongestTinyWord)
      return false;
  }
  return true;
}

std::string remark_of(const Run& run) { return std::string(trimmed(run.errors + run.output)); }

[[noreturn]] void refuse_uncompiled(const Source& source, const std::string& message) {
  if (message.find("testlib.h: No such file") != std::string::npos ||
      message.find("'testlib.h' file not found") != std::string::npos) {
    throw Refusal({source.path}, {"it needs testlib.h; name the folder that has it with ",
                                  Mention{"include", "DIR"}});
  }
  std::vector<std::string> lines = split_at('\n', message);
  lines.resize(std::min<std::size_t>(lines.size(), 20));
  for (std::string& line : lines) line = printable(line);
  throw Refusal({source.path}, {"this helper does not compile, so nothing was tested"},
                joined(lines, "\n"));
}

}  // namespace

// The slowest to compile go first.
std::vector<BuildOrder> helper_orders(const Problem& problem) {
  std::vector<BuildOrder> orders;
  const auto add = [&](const std::optional<Source>& source, bool is_untimed) {
    if (source) orders.push_back({*source, kHelperBytes / 2, is_untimed, problem.include_folders});
  };
  add(problem.checker, true);
  add(problem.validator, true);
  for (const Source& generator : problem.generators) add(generator, true);
  for (const FixedInput& fixed : problem.fixed_inputs) add(fixed.generator, true);
  add(problem.reference, false);
  return orders;
}

Helpers::Helpers(Problem problem, std::span<const Program> programs, Launcher& launcher)
    : problem_(std::move(problem)),
      launcher_(launcher),
      patience_(std::max(kLeastPatience, 5 * problem_.limits.seconds)) {
  const Program* program = programs.data();
  for (const BuildOrder& order : helper_orders(problem_)) {
    if (program->compile_error) refuse_uncompiled(order.source, *program->compile_error);
    launches_.emplace(order.source.path, program++->launch);
  }
}

Ruling Helpers::run(const Source& source, Verdict blame, const std::vector<std::string>& arguments,
                    const std::string& input, double seconds, const Abandon& abandon) const {
  Launch launch = launches_.at(source.path);
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  const RunLimits limits{seconds, kHelperBytes, kMostProblemOutputBytes};
  Ruling ruling{blame, run_program(launcher_, launch, input, limits, abandon), limits, source.path};
  if (ruling.run.ending == Run::Ending::kAbandoned) throw Ruling(ruling);
  return ruling;
}

std::string Helpers::generate(const Source& generator, const std::vector<std::string>& arguments,
                              const Abandon& abandon) const {
  Ruling ruling = run(generator, Verdict::kGeneratorFault, arguments, "", patience_, abandon);
  if (ruling.run.succeeded()) return std::move(ruling.run.output);
  for (const std::string& argument : arguments) ruling.helper += " " + argument;
  throw Ruling(std::move(ruling));
}

void Helpers::validate(const Case& given, const Abandon& abandon) const {
  if (!problem_.validator || given.is_trusted) return;
  Ruling ruling =
      run(*problem_.validator, Verdict::kValidatorFault, {}, given.input, patience_, abandon);
  if (ruling.run.succeeded()) return;
  // A failed assertion is a refusal too.
  if (verdict_of(ruling.run) == Verdict::kCrash) ruling.verdict = Verdict::kSkipped;
  ruling.remark = remark_of(ruling.run);
  throw Ruling(std::move(ruling));
}

void Helpers::solve(Case& given, const Abandon& abandon) {
  validate(given, abandon);
  if (!problem_.reference) return;
  const Source& reference = *problem_.reference;
  const double allowed = reference.language->allowance.seconds(problem_.limits.seconds);
  const bool may_give_up = problem_.shape && !problem_.is_reference_timely && !is_tiny(given.input);
  double seconds = std::max(patience_, 2 * allowed);
  if (may_give_up)
    seconds = has_given_up_ ? kPatienceAfterGivingUp
                            : std::max(kLeastPatienceOnLarge, problem_.limits.seconds);
  Ruling ruling = run(reference, Verdict::kReferenceFault, {}, given.input, seconds, abandon);
  const Verdict verdict = verdict_of(ruling.run);
  const bool is_too_hard = verdict == Verdict::kTimeLimit || verdict == Verdict::kMemoryLimit;
  if (may_give_up && is_too_hard && has_answered_) {
    has_given_up_ = true;
    return;
  }
  if (verdict != Verdict::kPassed) throw Ruling(std::move(ruling));
  has_answered_ = true;
  if (problem_.is_reference_timely)
    given.time_factor = std::max(1.0, kRoomOverAccepted * ruling.run.cpu_seconds / allowed);
  if (!given.expected) {
    given.expected = without_trailing_space(ruling.run.output);
  } else if (auto wrong = objection(given, ruling.run.output, abandon)) {
    ruling.remark = std::move(*wrong);
    throw Ruling(std::move(ruling));
  }
}

std::optional<std::string> Helpers::objection(const Case& given, const std::string& output,
                                              const Abandon& abandon) const {
  if (!problem_.checker)
    return same_output(output, *given.expected) ? std::nullopt : std::optional<std::string>("");
  const std::string stem = launcher_.workspace().file(formatted("check-{}.", ++checks_));
  const std::vector<std::string> paths{stem + "in", stem + "out", stem + "ans"};
  const auto write = [](const std::string& path, std::string_view text, const char* ending) {
    if (!(std::ofstream(path) << text << ending << std::flush))
      throw InputError({path}, "cannot write it: " + last_system_error());
  };
  write(paths[0], given.input, "");
  write(paths[1], without_trailing_space(output), "\n");
  write(paths[2], *given.expected, "\n");
  Ruling ruling = run(*problem_.checker, Verdict::kCheckerFault, paths, "", patience_, abandon);
  for (const std::string& path : paths) std::filesystem::remove(path);
  if (ruling.run.succeeded()) return std::nullopt;
  if (is_rejection(ruling.run)) return remark_of(ruling.run);
  throw Ruling(std::move(ruling));
}

std::optional<std::string> Helpers::check(const Case& given, const std::string& output,
                                          const Abandon& abandon) const {
  std::optional<std::string> wrong = objection(given, output, abandon);
  if (!wrong || !problem_.reference) return wrong;
  if (auto own = objection(given, *given.expected, abandon)) {
    // Python and Java end with 1 on an exception, which is also how a checker rejects.
    const bool has_crashed = own->starts_with("Traceback") || own->starts_with("Exception in");
    if (has_crashed)
      throw Ruling{Verdict::kCheckerFault, {.code = 1, .errors = *own}, {}, problem_.checker->path};
    throw Ruling{Verdict::kReferenceFault,
                 {.output = *given.expected},
                 {},
                 problem_.reference->path,
                 std::move(*own)};
  }
  return wrong;
}

}  // namespace ration::stress
