#include "stress/stress.hpp"

#include <csignal>

#include "render/json_writer.hpp"
#include "stress/saved_cases.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr std::size_t kMostShownBytes = 2000;
constexpr std::size_t kErrorLines = 12;
constexpr std::size_t kCompilerLines = 30;

std::string signal_name(int signal) {
  const std::map<int, const char*> names{
      {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"},   {SIGBUS, "SIGBUS"},
      {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"}, {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}};
  return names.contains(signal) ? names.at(signal) : std::to_string(signal);
}

std::string_view first_lines(std::string_view text, std::size_t count) {
  std::size_t end = 0;
  while (count-- > 0 && end < text.size())
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  return text.substr(0, std::min(end, kMostShownBytes));
}

std::string_view last_lines(std::string_view text, std::size_t count) {
  text = trimmed(text.substr(text.size() - std::min(text.size(), kMostShownBytes)));
  std::size_t begin = text.size();
  while (count-- > 0 && begin > 0 && begin != std::string::npos)
    begin = text.rfind('\n', begin - 1);
  return begin == std::string::npos || text.empty() ? text : text.substr(begin + 1);
}

std::string shell_word(const std::string& text) {
  if (text.find_first_not_of(
          "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-") ==
      std::string::npos) {
    return text.starts_with('-') ? "./" + text : text;
  }
  std::string word = text.starts_with('-') ? "'./" : "'";
  for (const char character : text)
    word += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
  return word + "'";
}

std::string seconds_text(double seconds) { return formatted("{:.3g}", seconds); }

std::string what_happened(const Outcome& outcome, const Texts& say) {
  const Run& run = outcome.failure->run;
  switch (outcome.verdict) {
    case Verdict::kTimeLimit:
      return run.ending == Run::Ending::kWallLimit
                 ? say("stress.waited", {{"seconds", seconds_text(outcome.limits.wall_seconds())}})
                 : say("stress.too-slow", {{"seconds", seconds_text(outcome.limits.cpu_seconds)}});
    case Verdict::kMemoryLimit:
      return say("stress.too-large", {{"megabytes", outcome.limits.memory_bytes >> 20}});
    case Verdict::kOutputLimit: return say("stress.too-much-output");
    case Verdict::kCrash:
      return run.ending == Run::Ending::kSignalled
                 ? say("stress.signalled", {{"signal", signal_name(run.code)}})
                 : say("stress.exited", {{"status", run.code}});
    default: return say("stress.wrong");
  }
}

std::string shown_output(const Trial& trial, const Texts& say) {
  if (trial.actual().empty()) return say("stress.nothing");
  return trial.printed_number() ? std::string(trial.actual()) : in_quotes(trial.actual());
}

void add_explain_command(Document& document, const Outcome& outcome, const Subject& subject,
                         const Texts& say) {
  const Case& given = outcome.failure->given;
  const std::string explain = formatted("ration explain {}", subject.facts.name);
  if (outcome.saved_path.empty() && given.input.size() > kMostShownBytes) {
    document.emplace_back(Paragraph{say("stress.explain-unsaved", {{"seed", outcome.seed}})});
    document.emplace_back(
        Verbatim{formatted("{} cases/{}.in", explain, saved_name(subject, given))});
    return;
  }
  std::string escaped;
  for (const char character : given.input)
    escaped += character == '\n' ? "\\n" : std::string(1, character);
  document.emplace_back(Paragraph{say("stress.explain")});
  document.emplace_back(Verbatim{outcome.saved_path.empty()
                                     ? formatted("printf '{}' | {}", escaped, explain)
                                     : explain + " " + shell_word(outcome.saved_path)});
}

void add_failure(Document& document, const Outcome& outcome, const Subject& subject,
                 const Texts& say) {
  const Trial& failure = *outcome.failure;
  const std::string& input = failure.given.input;
  std::string story = say(
      "stress.found",
      {{"run", outcome.runs}, {"origin", outcome.first_failing.origin}, {"seed", outcome.seed}});
  if (input != outcome.first_failing.input) {
    story += " " + say("stress.shrunk",
                       {{"before", outcome.first_failing.input.size()}, {"after", input.size()}});
  }
  document.emplace_back(Paragraph{what_happened(outcome, say) + " " + story});
  document.emplace_back(Heading{say("stress.input"), 3});
  const bool whole = input.size() <= kMostShownBytes;
  document.emplace_back(Verbatim{whole ? input : std::string(first_lines(input, 1)) + "..."});
  document.emplace_back(
      TextTable{{{say("stress.expected"), Align::kLeft}, {say("stress.actual"), Align::kLeft}},
                {row_of(failure.given.expected, shown_output(failure, say))}});
  if (!trimmed(failure.run.errors).empty()) {
    document.emplace_back(Heading{say("stress.errors"), 3});
    document.emplace_back(Verbatim{std::string(last_lines(failure.run.errors, kErrorLines))});
  }
  if (const auto& found = outcome.diagnosis) {
    document.emplace_back(Heading{say("stress.cause"), 3});
    document.emplace_back(
        Paragraph{say(formatted("mistake.{}", found->mistake)) + " " +
                  say("stress.matches", {{"matches", found->matches}, {"inputs", found->inputs}})});
  }
  document.emplace_back(Heading{say("heading.plan"), 3});
  append(document, subject.describe_plan(input, say));
  add_explain_command(document, outcome, subject, say);
}

}  // namespace

Document describe(const Outcome& outcome, const Subject& subject, const Texts& say) {
  const bool unproven = outcome.cancelled && outcome.verdict == Verdict::kPassed;
  Document document{Heading{
      say(unproven ? "verdict.interrupted" : formatted("verdict.{}", to_string(outcome.verdict))),
      1}};
  if (outcome.failure) {
    add_failure(document, outcome, subject, say);
  } else if (outcome.verdict == Verdict::kCompileError) {
    document.emplace_back(
        Verbatim{std::string(first_lines(outcome.compiler_message, kCompilerLines))});
  } else if (outcome.slowest) {
    document.emplace_back(Paragraph{
        say("stress.passed", {{"runs", outcome.runs},
                              {"seed", outcome.seed},
                              {"slowest", formatted("{:.3f}", outcome.slowest->run.cpu_seconds)},
                              {"origin", outcome.slowest->given.origin},
                              {"allowed", seconds_text(outcome.limits.cpu_seconds)}})});
  }
  return document;
}

std::string to_json(const Outcome& outcome, const Texts& say) {
  return json_line([&](JsonWriter& json) {
    const auto& failure = outcome.failure;
    json["verdict"].string(to_string(outcome.verdict));
    if (failure) {
      json["input"].string(failure->given.input);
      json["expected"].string(std::to_string(failure->given.expected));
      json["actual"].string(failure->actual().substr(0, kMostShownBytes));
    } else {
      for (const char* key : {"input", "expected", "actual"}) json[key].raw("null");
    }
    json["runs"].raw(std::to_string(outcome.runs));
    json["seed"].raw(std::to_string(outcome.seed));
    json["time_limit"].raw(formatted("{}", outcome.limits.cpu_seconds));
    if (outcome.cancelled) json["interrupted"].flag(true);
    if (outcome.slowest)
      json["slowest_seconds"].raw(formatted("{:.6f}", outcome.slowest->run.cpu_seconds));
    if (outcome.verdict == Verdict::kCompileError)
      json["stderr"].string(first_lines(outcome.compiler_message, kCompilerLines));
    if (failure) {
      const Run& run = failure->run;
      json["origin"].string(outcome.first_failing.origin);
      json["stderr"].string(last_lines(run.errors, kErrorLines));
      if (run.ending == Run::Ending::kSignalled) json["signal"].string(signal_name(run.code));
      if (run.ending == Run::Ending::kExited) json["exit_status"].amount(run.code);
    }
    if (outcome.diagnosis) {
      json["mistake"].string(outcome.diagnosis->mistake);
      json["likely_cause"].string(say(formatted("mistake.{}", outcome.diagnosis->mistake)));
    }
    if (!outcome.saved_path.empty()) json["saved"].string(outcome.saved_path);
  });
}

}  // namespace ration::stress
