#include "sheet_output.hpp"

#include "console.hpp"
#include "option_values.hpp"
#include "platform/io/files.hpp"
#include "render/marked_rows.hpp"
#include "text/unicode.hpp"

namespace ration::cli {

Option output_option(const std::string& column) {
  return {"--output", "OUT.csv", "write the rows with a column for " + column};
}

void vet_output(const Arguments& arguments) {
  protect_inputs(arguments, "--output", {"FILE"});
  const std::string path = folded(arguments.get("--output"));
  for (const char* other : {".xlsx", ".xls", ".ods", ".json"}) {
    if (path.ends_with(other))
      throw InputError({"--output"}, "it writes CSV; end the name in .csv");
  }
}

void write_output(const Arguments& arguments, const Text& text, const Sheet& sheet,
                  const PackResult& result) {
  if (!arguments.has("--output")) return;
  if (!result.objective) return tell("note: there is no plan, so --output was not written");
  std::vector<Amount> copies(sheet.rows());
  for (const Choice& choice : result.plan) copies[choice.index] = choice.count;
  write_file(arguments.get("--output"), marked_rows(text, sheet, "taken", copies, false));
}

void write_output(const Arguments& arguments, const Text& text, const Sheet& sheet,
                  const SequenceResult& result) {
  if (!arguments.has("--output")) return;
  std::vector<Amount> positions(sheet.rows());
  Amount position = 0;
  for (const ScheduledJob& job : result.plan) positions[job.index] = ++position;
  write_file(arguments.get("--output"), marked_rows(text, sheet, "position", positions, true));
}

}  // namespace ration::cli
