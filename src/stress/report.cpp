// The report for people.
#include "stress/stress.hpp"

#include "render/invocation.hpp"
#include "stress/report_parts.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kInputLines = 60;
constexpr std::size_t kSlowInputLines = 5;
constexpr std::size_t kSlowInputBytes = 60;

std::string seconds_text(double seconds) { return formatted("{:.3g}", seconds); }

std::string what_happened(const Trial& failure, const Texts& say) {
  const Run& run = failure.run;
  const RunLimits& limits = failure.limits;
  const std::string who = blames_helper(failure.verdict) ? failure.helper : say("stress.program");
  const auto tell = [&](const char* key, const TextArgument& detail) {
    return say(key, {{"who", who}, detail});
  };
  if (failure.verdict == Verdict::kGeneratorFault && !failure.given.origin.empty())
    return tell("stress.all-refused", {"origin", failure.given.origin});
  switch (verdict_of(run)) {
    case Verdict::kTimeLimit:
      return run.ending == Run::Ending::kWallLimit
                 ? tell("stress.waited", {"seconds", seconds_text(limits.wall_seconds())})
                 : tell("stress.too-slow", {"seconds", seconds_text(limits.cpu_seconds)});
    case Verdict::kMemoryLimit:
      return tell("stress.too-large", {"megabytes", limits.memory_bytes >> 20});
    case Verdict::kOutputLimit:
      return tell("stress.too-much-output", {"megabytes", limits.output_bytes >> 20});
    case Verdict::kCrash:
      return run.ending == Run::Ending::kSignalled
                 ? tell("stress.signalled", {"signal", signal_name(run.code)})
                 : tell("stress.exited", {"status", run.code});
    default: break;
  }
  const bool is_own = blames_helper(failure.verdict) && failure.actual() == failure.given.expected;
  return say(is_own ? "stress.own-refused" : "stress.wrong", {{"who", who}});
}

std::string story_of(const Outcome& outcome, const Texts& say) {
  const Trial& failure = *outcome.failure;
  std::vector<std::string> sentences{what_happened(failure, say)};
  if (blames_helper(failure.verdict)) sentences.push_back(say("stress.not-yours"));
  if (failure.verdict == Verdict::kGeneratorFault) return joined(sentences, " ");
  sentences.push_back(say(
      "stress.found", {{"run", outcome.runs}, {"origin", outcome.origin}, {"seed", outcome.seed}}));
  if (outcome.first_bytes > 0) {
    sentences.push_back(say(
        "stress.shrunk", {{"before", outcome.first_bytes}, {"after", failure.given.input.size()}}));
  }
  return joined(sentences, " ");
}

void add_section(Document& document, const std::string& title, std::string_view text) {
  if (trimmed(text).empty()) return;
  document.emplace_back(Heading{title, 3});
  document.emplace_back(Verbatim{std::string(text)});
}

void add_outputs(Document& document, const Trial& failure, const Texts& say) {
  const std::string_view expected = *failure.given.expected;
  const std::string_view actual = failure.actual();
  if (as_number(expected)) {
    std::string shown = as_number(actual) ? std::string(actual) : in_quotes(actual);
    if (actual.empty()) shown = say("stress.nothing");
    document.emplace_back(
        TextTable{{{say("stress.expected"), Align::kLeft}, {say("stress.actual"), Align::kLeft}},
                  {row_of(expected, shown)}});
    return;
  }
  const auto [in_expected, in_actual] = first_difference(expected, actual);
  const auto shown = [&](std::string_view text, std::size_t at) {
    return text.empty() ? say("stress.nothing") : excerpt_around(text, at);
  };
  add_section(document, say("stress.expected-output"), shown(expected, in_expected));
  add_section(document, say("stress.actual-output"), shown(actual, in_actual));
  const auto line = std::count(actual.begin(), actual.begin() + in_actual, '\n') + 1;
  if (line > 1 && failure.remark.empty() && failure.run.succeeded())
    document.emplace_back(Paragraph{say("stress.differs", {{"line", line}})});
}

void add_cause(Document& document, const Diagnosis& found, const Texts& say) {
  std::string cause = cause_of(found, say);
  if (found.inputs > 0)
    cause += " " + say("stress.matches", {{"inputs", found.inputs},
                                          {"wrong", found.wrong_matches},
                                          {"right", found.right_matches}});
  document.emplace_back(Heading{say("stress.cause"), 3});
  document.emplace_back(Paragraph{cause});
}

void add_explain_command(Document& document, const Outcome& outcome, const Texts& say) {
  const std::string explain = "ration explain " + outcome.problem_name;
  std::string escaped;
  for (const char character : outcome.failure->given.input)
    escaped += character == '\n' ? "\\n" : std::string(1, character);
  if (outcome.saved_path.empty() && !is_input_shown(*outcome.failure)) return;
  document.emplace_back(Paragraph{say("stress.explain")});
  document.emplace_back(Verbatim{outcome.saved_path.empty()
                                     ? formatted("printf '{}' | {}", escaped, explain)
                                     : explain + " " + shell_path(outcome.saved_path)});
}

void add_failure(Document& document, const Outcome& outcome, const Texts& say) {
  const Trial& failure = *outcome.failure;
  const std::string& input = failure.given.input;
  document.emplace_back(Paragraph{story_of(outcome, say)});
  if (is_input_shown(failure))
    add_section(document,
                say(blames_helper(failure.verdict) ? "stress.helper-input" : "stress.input"),
                input);
  if (!outcome.saved_path.empty()) {
    document.emplace_back(Paragraph{say("stress.saved", {{"bytes", input.size()}})});
    document.emplace_back(Verbatim{outcome.saved_path});
  }
  if (failure.verdict == Verdict::kTimeLimit) return;
  if (failure.given.expected && failure.verdict <= Verdict::kReferenceFault)
    add_outputs(document, failure, say);
  add_section(document, say("stress.remark"), first_lines(failure.remark, kErrorLines));
  if (failure.remark.empty() || !blames_helper(failure.verdict))
    add_section(document, say("stress.errors"), last_lines(failure.run.errors, kErrorLines));
  if (outcome.diagnosis) add_cause(document, *outcome.diagnosis, say);
  // A program that has not read the input has nothing to learn from its plan.
  if (!outcome.plan || (outcome.diagnosis && outcome.diagnosis->inputs == 0)) return;
  if (is_input_shown(failure)) {
    document.emplace_back(Heading{say("heading.plan"), 3});
    append(document, *outcome.plan);
  }
  add_explain_command(document, outcome, say);
}

void add_coverage(Document& document, const Outcome& outcome, const Texts& say) {
  const Coverage& covered = outcome.covered;
  document.emplace_back(
      Paragraph{say(outcome.verdict == Verdict::kPassed ? "stress.passed" : "stress.incomplete",
                    {{"runs", outcome.runs}, {"seed", outcome.seed}})});
  Bullets list;
  for (const auto& [name, runs] : groups_of(covered))
    list.items.push_back(say(formatted("covered.{}", name), {{"count", runs}}));
  document.emplace_back(std::move(list));
  if (covered.unanswered > 0)
    document.emplace_back(Paragraph{say("stress.unanswered", {{"count", covered.unanswered}})});
  std::vector<std::string> sentences{
      say("stress.slowest", {{"bytes", covered.largest_bytes},
                             {"slowest", formatted("{:.3f}", covered.slowest_seconds)},
                             {"origin", covered.slowest_origin},
                             {"allowed", seconds_text(covered.slowest_allowed)}})};
  if (outcome.kind) sentences.push_back(say("stress.one-kind", {{"kind", *outcome.kind}}));
  if (outcome.verdict == Verdict::kPassed && !covered.runs.contains(Stage::kSlow))
    sentences.push_back(say("stress.none-slow"));
  if (covered.runs.contains(Stage::kGenerated) && covered.runs.at(Stage::kGenerated) > 1 &&
      !covered.generated_varied)
    sentences.push_back(say("stress.all-alike"));
  document.emplace_back(Paragraph{joined(sentences, " ")});
}

}  // namespace

bool is_input_shown(const Trial& failure) {
  const std::string& input = failure.given.input;
  const std::size_t lines = failure.verdict == Verdict::kTimeLimit ? kSlowInputLines : kInputLines;
  return first_lines(input, lines).size() == input.size() &&
         (failure.verdict != Verdict::kTimeLimit || input.size() <= kSlowInputBytes);
}

Document describe(const Outcome& outcome, const Texts& say) {
  const bool unproven = outcome.cancelled && outcome.verdict <= Verdict::kIncomplete;
  Document document{Heading{
      say(unproven ? "verdict.interrupted" : formatted("verdict.{}", to_string(outcome.verdict))),
      1}};
  if (outcome.failure) {
    add_failure(document, outcome, say);
  } else if (outcome.verdict == Verdict::kCompileError) {
    document.emplace_back(
        Verbatim{std::string(first_lines(outcome.compiler_message, kCompilerLines))});
  } else if (outcome.runs > 0) {
    add_coverage(document, outcome, say);
  }
  return document;
}

}  // namespace ration::stress
