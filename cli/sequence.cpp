#include "option_values.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "sheet_output.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit run_sequence(const Arguments& arguments) {
  const Solving solving(arguments);
  vet_output(arguments);
  SheetFile file = load_sheets(arguments, SheetModel::kSequence);
  const Sheet& sheet = file.only_sheet();
  const SequenceProblem problem = as_jobs(sheet.problem);
  const SequenceResult result = solving.run(
      sheet.labels.value_places, [&](const Limits& limits) { return solve(problem, limits); });
  write_output(arguments, file.text, sheet, result);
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
              Options{output_option("each job's position")} + solving_options() +
              Options{sheet_format_option()} + reading_options(),
          {"ration sequence examples/orders.csv --budget 40"},
          run_sequence};
}

}  // namespace ration::cli
