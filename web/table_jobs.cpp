// What helps to state a decision: the options, the table, and completion from it.
#include <array>

#include "job.hpp"
#include "service/preview.hpp"
#include "sheet/item_table.hpp"
#include "sheet/rule_completion.hpp"
#include "text/unicode.hpp"

namespace ration::web {
namespace {

constexpr std::size_t kRowsForWidths = 200;

std::optional<Table> previewed;

/// A workbook's number gets back its currency or its percent sign.
std::string shown_in(const Table& table, std::size_t row, std::size_t column) {
  const Cell cell = table.cell(row, column);
  if (cell.type != DataType::kNumber) return cell.content();
  const auto& [reading, unit] = table.quantity(row, column, DecimalMark::kPoint);
  if (unit.empty() || reading.outcome != Reading::Outcome::kNumber) return cell.content();
  if (unit != unit::kPercent) return std::string(unit) + to_shortest(reading.number);
  const int places = std::max(reading.number.places, 2);
  const auto percent = scaled(reading.number, places);
  return percent ? to_shortest({*percent, places - 2}) + '%' : cell.content();
}

std::size_t width_of(const Table& table, std::size_t column) {
  std::size_t width = 0;
  for (std::size_t row = 0; row < table.rows(); row += table.rows() / kRowsForWidths + 1)
    width = std::max(width, display_width(shown_in(table, row, column)));
  return width;
}

/// A line of JSON for each, so that the page parses only those in view. A row ends with its last
/// filled cell.
std::string lines_of(const Table& table) {
  std::string lines;
  std::vector<std::string> cells;
  for (std::size_t row = 0; row < table.rows(); ++row, cells.clear()) {
    for (std::size_t column = 0; column < table.titles.size(); ++column) {
      if (table.cell(row, column).text.empty()) continue;
      cells.resize(column);
      cells.push_back(shown_in(table, row, column));
    }
    JsonWriter json;
    json.strings(cells);
    lines += json.take("\n");
  }
  return lines;
}

}  // namespace

void describe_options(Job& job) {
  constexpr std::array kShapes{"flag", "one", "list", "map"};
  JsonWriter& json = job.reply;
  std::vector<const Option*> options = options_of("pack", kCommandLine);
  std::erase_if(options, [](const Option* own) { return own->type.name == "output file"; });
  json["options"].objects(options, [&](const Option* option) {
    json["name"].string(option->name);
    json["shape"].string(kShapes.at(option->type.shape));
    json["placeholder"].string(option->placeholder);
    json["help"].string(option->help);
  });
  json["roles"].strings(split_at(' ', kItemRoles));
  json["version"].string(RATION_VERSION);
}

void preview_table(Job& job) {
  previewed.reset();
  Preview preview = preview_of(job.read_request("pack"));
  const Table& table = previewed.emplace(std::move(preview.table));
  JsonWriter& json = job.reply;
  json["columns"].objects(table.titles, [&](const Title& title) {
    const auto column = static_cast<std::size_t>(&title - table.titles.data());
    json["title"].string(title.text);
    json["written"].string(as_written(on_one_line(title.text)));
    json["holdsNumbers"].flag(holds_numbers(table, column));
    json["width"].amount(static_cast<Amount>(width_of(table, column)));
  });
  json["sheets"].strings(table.sheets);
  json["sheet"].string(table.sheet);
  write_roles(json, preview.understanding);
  write_marks(json["marks"], table);
  attach(lines_of(table));
}

void complete_rule(Job& job) {
  Completion completion;
  if (previewed) {
    CompletionContext context{*previewed, {}, job.text("option") == "where", job.number("most")};
    context.slots = Decision::stated_in(job.read_request("pack").options(), nullptr).slots;
    completion = complete(job.text("line"), context);
  }
  constexpr std::array kKinds{"word", "column", "value"};
  JsonWriter& json = job.reply;
  json["typed"].string(completion.typed);
  json["suggestions"].objects(completion.suggestions, [&](const Suggestion& suggestion) {
    json["text"].string(suggestion.text);
    json["kind"].string(kKinds.at(static_cast<std::size_t>(suggestion.kind)));
  });
}

}  // namespace ration::web
