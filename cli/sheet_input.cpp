#include "sheet_input.hpp"

#include "formats/knapsack_files.hpp"
#include "formats/mknap.hpp"
#include "option_values.hpp"
#include "sheet/item_table.hpp"
#include "sheet/rule_options.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

Sheet load_table(const TableFile& file, const Arguments& arguments, SheetModel model,
                 bool has_rule_options) {
  TableOptions options{arguments.all("--budget"), arguments.get("--value"),
                       decimal_option(arguments), model == SheetModel::kPack, has_rule_options};
  if (options.budgets.empty() && !file.budget.empty()) options.budgets = {file.budget};
  if (options.budgets.empty() && !arguments.has("--count")) {
    throw InputError(
        "a table has no budget of its own; give one with --budget AMOUNT or --budget "
        "COLUMN=AMOUNT");
  }
  Notes notes;
  Sheet sheet = read_item_table(file.text, options, notes);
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

/// None for a table.
std::vector<Sheet> load_benchmark(const Text& text, const Arguments& arguments, SheetModel model) {
  const auto named = choice_option(arguments, "--format",
                                   {"csv", "tsv", "xlsx", "json", "value-cost", "cost-value",
                                    "pisinger", "jooken", "kplib", "mknap"});
  if (text.origin != Origin::kText) return {};
  if (named ? named == "mknap" : looks_like_mknap(text)) {
    if (model != SheetModel::kPack) throw InputError({text.name}, "an mknap file goes with pack");
    refuse_options(arguments, {"--budget"}, "a file of one budget; an mknap file states its own");
    return read_mknap(text);
  }
  const auto format = named ? knapsack_format(*named) : recognise_knapsack(text);
  if (!format) return {};
  std::vector<Sheet> sheets = read_knapsacks(text, *format);
  if (arguments.all("--budget").size() > 1)
    throw InputError({"--budget"}, "this file has one cost");
  for (const std::string& budget : arguments.all("--budget")) {
    for (Sheet& sheet : sheets) set_budget(sheet, read_option_number("--budget", budget, {}));
  }
  return sheets;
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
  return {
      {"--budget", "[COLUMN=]B", "the budget, and the column of costs that it limits", false, true},
      {"--value", "COLUMN", "the column of values"},
      {"--instance", "NAME", "which instance of a file of many, by name or number"}};
}

Options rule_options() {
  return {{"--take", "NAME", "choose this row; may be repeated, as may --budget", false, true},
          {"--skip", "NAME", "do not choose this row; may be repeated", false, true},
          {"--count", "K|MIN:MAX", "the copies in all"},
          {"--group-limit", "G=MIN:MAX", "the rows chosen of a group (default: 0:1)", false, true}};
}

Option sheet_format_option() {
  return {"--format", "NAME", "csv, value-cost, cost-value, pisinger, jooken, kplib or mknap"};
}

SheetFile load_sheets(const Arguments& arguments, SheetModel model) {
  if (model == SheetModel::kSequence && arguments.all("--budget").size() > 1) {
    throw InputError({"--budget"}, "sequence takes one budget");
  }
  RuleOptions rules{
      arguments.all("--take"), arguments.all("--skip"), arguments.all("--group-limit"), {}};
  if (arguments.has("--count")) rules.count = arguments.get("--count");
  TableFile file = table_option(arguments, "FILE");
  std::vector<Sheet> sheets = load_benchmark(file.text, arguments, model);
  if (sheets.empty()) {
    const bool needs_rules = !rules.empty() || arguments.has("--top");
    sheets.push_back(load_table(file, arguments, model, needs_rules));
  }
  if (arguments.has("--instance")) keep_instance(sheets, arguments.get("--instance"));
  for (Sheet& sheet : sheets) add_rules(rules, sheet);
  return {std::move(file.text), std::move(sheets)};
}

Sheet& SheetFile::only_sheet() {
  if (sheets.size() == 1) return sheets.front();
  throw InputError(
      formatted("the file holds {} instances; pick one with --instance", sheets.size()));
}

InputError in_terms_of_rows(const InputError& error, const Text& text, const Labels& labels) {
  const std::string& source = error.position().source;
  if (!source.starts_with("items[") && !source.starts_with("jobs[")) return error;
  const std::size_t index = std::stoul(source.substr(source.find('[') + 1));
  return {{text.name},
          formatted("item {}, {}: {}", index + 1, in_quotes(labels.name(index)), error.cause())};
}

}  // namespace ration::cli
