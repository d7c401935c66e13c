#include "sheet_input.hpp"

#include "formats/format.hpp"
#include "formats/item_table.hpp"
#include "formats/knapsack_files.hpp"
#include "formats/numbers.hpp"
#include "formats/unicode.hpp"
#include "option_values.hpp"

namespace ration::cli {
namespace {

Sheet load_table(const Text& text, const Arguments& arguments, SheetModel model) {
  if (!arguments.has("--budget")) {
    throw InputError("a table has no budget of its own; give one with --budget AMOUNT");
  }
  TableOptions options{arguments.get("--budget"), arguments.get("--value")};
  if (const std::size_t equals = options.budget.rfind('='); equals != std::string::npos) {
    options.cost_column = options.budget.substr(0, equals);
    options.budget.erase(0, equals + 1);
  }
  options.decimal_mark = decimal_option(arguments);
  options.copies_allowed = model == SheetModel::kPack;
  Notes notes;
  Sheet sheet = read_item_table(text, options, notes);
  tell_notes(notes);
  return sheet;
}

std::optional<KnapsackFormat> knapsack_format(const std::string& name) {
  if (name == "value-cost") return KnapsackFormat::kValueCost;
  if (name == "cost-value") return KnapsackFormat::kCostValue;
  if (name == "kplib") return KnapsackFormat::kKplib;
  if (name == "jooken") return KnapsackFormat::kJooken;
  if (name == "pisinger") return KnapsackFormat::kPisinger;
  return std::nullopt;
}

void keep_instance(std::vector<Sheet>& sheets, const std::string& wanted) {
  for (std::size_t index = 0; index < sheets.size(); ++index) {
    if (sheets[index].labels.instance != wanted && std::to_string(index + 1) != wanted) continue;
    std::swap(sheets.front(), sheets[index]);
    return sheets.resize(1);
  }
  throw InputError({"--instance"},
                   formatted("there is no instance {}; give a name, or a number from 1 to {}",
                             in_quotes(wanted), sheets.size()));
}

}  // namespace

Options sheet_options() {
  return {{"--budget", "[COLUMN=]B", "the budget, and the column of costs that it limits"},
          {"--value", "COLUMN", "the column of values"},
          {"--instance", "NAME", "which instance of a file of many, by name or number"}};
}

Option sheet_format_option() {
  return {"--format", "NAME", "csv, value-cost, cost-value, pisinger, jooken or kplib"};
}

std::vector<Sheet> load_sheets(const Arguments& arguments, SheetModel model) {
  const auto named = choice_option(
      arguments, "--format", {"csv", "value-cost", "cost-value", "pisinger", "jooken", "kplib"});
  const Text text = text_option(arguments, "FILE");
  const auto format = named ? knapsack_format(*named) : recognise_knapsack(text);
  std::vector<Sheet> sheets;
  if (format) {
    sheets = read_knapsacks(text, *format);
  } else {
    sheets.push_back(load_table(text, arguments, model));
  }
  if (arguments.has("--instance")) keep_instance(sheets, arguments.get("--instance"));
  if (format && arguments.has("--budget")) {
    for (Sheet& sheet : sheets)
      set_budget(sheet, read_option_number("--budget", arguments.get("--budget"), {}));
  }
  return sheets;
}

Sheet load_sheet(const Arguments& arguments, SheetModel model) {
  std::vector<Sheet> sheets = load_sheets(arguments, model);
  if (sheets.size() > 1) {
    throw InputError(
        formatted("the file holds {} instances; pick one with --instance", sheets.size()));
  }
  return std::move(sheets.front());
}

}  // namespace ration::cli
