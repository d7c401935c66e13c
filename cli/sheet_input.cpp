#include "sheet_input.hpp"

#include "formats/item_list.hpp"
#include "formats/item_table.hpp"
#include "formats/numbers.hpp"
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
  if (const auto mark = choice_option(arguments, "--decimal", {"point", "comma"})) {
    options.decimal_mark = mark == "point" ? DecimalMark::kPoint : DecimalMark::kComma;
  }
  options.copies_allowed = model == SheetModel::kPack;
  Notes notes;
  Sheet sheet = read_item_table(text, options, notes);
  tell_notes(notes);
  return sheet;
}

}  // namespace

Options sheet_options() {
  return {{"--budget", "[COLUMN=]B", "the budget, and the column of costs that it limits"},
          {"--value", "COLUMN", "the column of values"},
          {"--decimal", "MARK", "point or comma, where the file leaves it in doubt"}};
}

Sheet load_sheet(const Arguments& arguments, SheetModel model) {
  const auto format = choice_option(arguments, "--format", {"csv", "value-cost", "cost-value"});
  const Text text = text_option(arguments, "FILE");
  if (!format && looks_like_item_list(text)) {
    throw InputError({text.name},
                     "this is a plain list of numbers, whose two columns could be in either order; "
                     "add --format value-cost or --format cost-value");
  }
  if (format.value_or("csv") == "csv") return load_table(text, arguments, model);
  Sheet sheet =
      read_item_list(text, format == "value-cost" ? ListOrder::kValueCost : ListOrder::kCostValue);
  if (arguments.has("--budget")) {
    set_budget(sheet, read_option_number("--budget", arguments.get("--budget"), {}));
  }
  return sheet;
}

}  // namespace ration::cli
