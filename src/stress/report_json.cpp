#include "render/json_writer.hpp"
#include "stress/report_parts.hpp"
#include "text/format.hpp"

namespace ration::stress {
namespace {

void write_failure(JsonWriter& json, const Outcome& outcome) {
  const Trial& failure = *outcome.failure;
  const Run& run = failure.run;
  json["origin"].string(outcome.origin);
  json["stderr"].string(last_lines(run.errors, kErrorLines));
  if (run.ending == Run::Ending::kSignalled) json["signal"].string(signal_name(run.code));
  if (run.ending == Run::Ending::kExited) json["exit_status"].amount(run.code);
  if (!failure.remark.empty()) json["remark"].string(first_lines(failure.remark, kErrorLines));
  if (blames_helper(failure.verdict)) json["helper"].string(failure.helper);
}

}  // namespace

std::string to_json(const Outcome& outcome, const Texts& say) {
  return json_line([&](JsonWriter& json) {
    const auto& failure = outcome.failure;
    const Coverage& covered = outcome.covered;
    json["verdict"].string(to_string(outcome.verdict));
    if (failure) {
      const auto& expected = failure->given.expected;
      json["input"].string(failure->given.input);
      expected ? json["expected"].string(*expected) : json["expected"].raw("null");
      json["actual"].string(
          failure->actual().substr(0, std::max(kMostShownBytes, 2 * expected.value_or("").size())));
    } else {
      for (const char* key : {"input", "expected", "actual"}) json[key].raw("null");
    }
    json["runs"].raw(std::to_string(outcome.runs));
    json["seed"].raw(std::to_string(outcome.seed));
    json["time_limit"].raw(formatted("{}", outcome.limits.cpu_seconds));
    json["memory_limit"].raw(std::to_string(outcome.limits.memory_bytes));
    json["covered"].object([&] {
      for (const auto& [name, runs] : groups_of(covered)) json[name].raw(std::to_string(runs));
    });
    if (covered.unanswered > 0) json["unanswered"].raw(std::to_string(covered.unanswered));
    if (outcome.cancelled) json["interrupted"].flag(true);
    if (!covered.slowest_origin.empty())
      json["slowest_seconds"].raw(formatted("{:.6f}", covered.slowest_seconds));
    if (outcome.verdict == Verdict::kCompileError)
      json["stderr"].string(first_lines(outcome.compiler_message, kCompilerLines));
    if (failure) write_failure(json, outcome);
    if (outcome.diagnosis) {
      json["mistake"].string(outcome.diagnosis->mistake);
      json["likely_cause"].string(cause_of(*outcome.diagnosis, say));
    }
    if (!outcome.saved_path.empty()) json["saved"].string(outcome.saved_path);
  });
}

}  // namespace ration::stress
