#include "option_values.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "sheet_input.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit run_sequence(const Arguments& arguments) {
  const Solving solving(arguments);
  const Sheet sheet = load_sheet(arguments, SheetModel::kSequence);
  const SequenceProblem problem = as_jobs(sheet.problem);
  const SequenceResult result = solving.run(
      sheet.labels.value_places, [&](const Limits& limits) { return solve(problem, limits); });
  if (arguments.has("--json")) {
    print(to_json(result, sheet.labels));
  } else {
    print(describe(problem, result, sheet.labels));
  }
  return exit_for(result);
}

}  // namespace

Command sequence_command() {
  return {"sequence",
          "Choose jobs and their order, under a budget on total waiting time",
          Options{{"FILE", "FILE", "a table of name, value and cost"}} + sheet_options() +
              solving_options() + Options{sheet_format_option()} + reading_options(),
          {"ration sequence examples/orders.csv --budget 40"},
          run_sequence};
}

}  // namespace ration::cli
