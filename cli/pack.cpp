#include "option_values.hpp"
#include "render/result_json.hpp"
#include "render/result_table.hpp"
#include "sheet_input.hpp"
#include "solving.hpp"

namespace ration::cli {
namespace {

Exit run_pack(const Arguments& arguments) {
  const Solving solving(arguments);
  const std::vector<Sheet> sheets = load_sheets(arguments, SheetModel::kPack);
  Exit exit = Exit::kAnswered;
  for (const Sheet& sheet : sheets) {
    const PackResult result = solving.run(sheet.labels.value_places, [&](const Limits& limits) {
      return solve(sheet.problem, limits);
    });
    if (arguments.has("--json")) {
      print(to_json(result, sheet.labels));
    } else if (sheets.size() > 1) {
      print(describe_in_brief(sheet.problem, result, sheet.labels));
    } else {
      print(describe(sheet.problem, result, sheet.labels));
    }
    exit = std::max(exit, exit_for(result));
    if (Interruptible::flag() && &sheet != &sheets.back()) return Exit::kStopped;
  }
  return exit;
}

}  // namespace

Command pack_command() {
  return {"pack",
          "Choose the items of greatest value that fit a budget",
          Options{{"FILE", "FILE",
                   "a table of name, value, cost and perhaps max; or a benchmark file"}} +
              sheet_options() + solving_options() + Options{sheet_format_option()} +
              reading_options(),
          {"ration pack examples/projects.csv --budget 100",
           "ration pack examples/projects.csv --budget 100 --json --time-limit 10"},
          run_pack};
}

}  // namespace ration::cli
