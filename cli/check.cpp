#include "console.hpp"
#include "option_values.hpp"
#include "render/json_writer.hpp"
#include "route_input.hpp"
#include "service/saved_result.hpp"
#include "sheet_input.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

/// Returns what was confirmed. Throws Mismatch.
template <class Problem, class Outcome>
std::string confirm(const Problem& problem, const Outcome& result, int places) {
  if (const auto fault = check(problem, result)) throw Mismatch{*fault};
  if (!result.objective) return "the result has no plan, so there is nothing to replay";
  return "the plan is feasible and adds up to " + to_fixed({*result.objective, places});
}

std::string replay(const std::string& model, const Arguments& arguments) {
  const Options foreign = (model == "route" ? sheet_options() : route_options()) +
                          (model == "pack" ? Options{} : rule_options());
  for (const Option& option : foreign) {
    if (arguments.has(option.name)) throw InputError({option.name}, "it is no option of " + model);
  }
  const Text saved = text_option(arguments, "--result");
  if (model == "route") {
    const auto [problem, labels] = only_trip(load_trips(arguments));
    return confirm(problem, read_route_result(saved, labels), labels.cost_places);
  }
  SheetFile file =
      load_sheets(arguments, model == "pack" ? SheetModel::kPack : SheetModel::kSequence);
  Sheet& sheet = file.only_sheet();
  const int places = sheet.labels.value_places;
  if (model == "pack") {
    const RulesResult result = read_rules_result(saved, sheet.labels);
    if (!sheet.rules && result.plans.empty()) return confirm(sheet.problem, result, places);
    return confirm(sheet.with_rules(), result, places);
  }
  const SequenceProblem problem = as_jobs(sheet.problem);
  return confirm(problem, read_sequence_result(saved, problem, sheet.labels), places);
}

Exit run_check(const Arguments& arguments) {
  const std::string model =
      choice_option(arguments, "MODEL", {"pack", "sequence", "route"}).value();
  if (arguments.get("FILE", "-") == "-" && arguments.get("--result") == "-") {
    throw InputError("the problem and the result cannot both come from standard input");
  }
  bool valid = true;
  std::string message;
  try {
    message = replay(model, arguments);
  } catch (const Mismatch& mismatch) {
    valid = false;
    message = mismatch.fault.cause;
  }
  if (arguments.has("--json")) {
    print(JsonObject().flag("valid", valid).string("message", message).json() + '\n');
  } else {
    print(formatted("{}: {}\n", valid ? "valid" : "invalid", printable(message)));
  }
  return valid ? Exit::kAnswered : Exit::kFaultFound;
}

}  // namespace

Command check_command() {
  return {"check",
          "Replay a saved result: is its plan feasible, and worth what it claims?",
          Options{{"MODEL", "MODEL", "pack, sequence or route", true},
                  {"FILE", "FILE", "the problem, with the options that it was solved with"},
                  {"--result", "FILE", "the result, as --json prints it", true},
                  {"--json", "", "print the verdict as JSON"}} +
              sheet_options() + rule_options() + route_options() +
              Options{{"--format", "NAME", "as for the model"}} + reading_options(),
          {"ration pack examples/projects.csv --budget 100 --json > plan.json",
           "ration check pack examples/projects.csv --budget 100 --result plan.json"},
          run_check};
}

}  // namespace ration::cli
