#include "option_values.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "sheet_input.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit run_pack(const Arguments& arguments) {
  const Solving solving(arguments);
  const Sheet sheet = load_sheet(arguments, SheetModel::kPack);
  const PackResult result = solving.run(sheet.labels.value_places, [&](const Limits& limits) {
    return solve(sheet.problem, limits);
  });
  if (arguments.has("--json")) {
    print(to_json(result, sheet.labels));
  } else {
    print(describe(sheet.problem, result, sheet.labels));
  }
  return exit_for(result);
}

}  // namespace

Command pack_command() {
  return {"pack",
          "Choose the items of greatest value that fit a budget",
          Options{{"FILE", "FILE", "a table of name, value, cost and (optionally) max copies"}} +
              sheet_options() + solving_options() +
              Options{{"--format", "NAME", "csv, value-cost or cost-value"}, encoding_option()},
          {"ration pack examples/projects.csv --budget 100",
           "ration pack examples/projects.csv --budget 100 --json --time-limit 10"},
          run_pack};
}

}  // namespace ration::cli
