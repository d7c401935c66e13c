#include "formats/item_table.hpp"

#include <algorithm>
#include <array>

#include "core/exact.hpp"
#include "formats/format.hpp"
#include "formats/header.hpp"
#include "formats/numbers.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

struct ItemColumns {
  std::optional<std::size_t> name;
  std::size_t value = 0;
  std::size_t cost = 0;
  std::optional<std::size_t> copies;
};

ColumnWish wish_for(const std::string& named, std::vector<std::string> usual, std::string option) {
  return {named.empty() ? std::move(usual) : std::vector{named}, std::move(option)};
}

void refuse_rule_columns(const Text& text, const Header& header, const ItemColumns& columns,
                         bool copies_allowed) {
  for (const std::string rule : {"min", "group", "needs", "max"}) {
    const auto column = header.find({{rule}});
    if (!column || column == columns.value || column == columns.cost) continue;
    if (rule == "max" && copies_allowed) continue;
    text.fail(header.cells()[*column].raw,
              formatted("the column {} states a rule that this command cannot keep; rename the "
                        "column to solve without the rule",
                        in_quotes(rule)));
  }
}

std::optional<std::size_t> find_name_column(const Header& header, const ItemColumns& columns) {
  for (const std::string name : {"name", "item", "job", "project", "이름"}) {
    if (const auto column = header.find({{name}})) return column;
  }
  for (std::size_t column = 0; column < header.cells().size(); ++column) {
    const bool used = column == columns.value || column == columns.cost || column == columns.copies;
    if (!used && !header.cells()[column].raw.empty()) return column;
  }
  return std::nullopt;
}

void note_guesses(const Header& header, const ItemColumns& columns, const TableOptions& options,
                  Notes& notes) {
  std::vector<ColumnRole> roles{{columns.name, "name"}};
  if (options.value_column.empty()) roles.emplace_back(columns.value, "value");
  if (options.cost_column.empty()) roles.emplace_back(columns.cost, "cost");
  header.note_guesses(roles, notes);
}

Amount read_copies(const Text& text, std::string_view cell, DecimalMark mark) {
  if (cell.empty()) return 1;
  const Reading reading = read_decimal(cell, mark);
  const bool is_count = reading.outcome == Reading::Outcome::kNumber && reading.number.places == 0;
  if (is_count && reading.number.digits >= 0) return reading.number.digits;
  const std::string word = folded(cell);
  if (word == "unlimited" || word == "inf" || word == "∞") return kUnlimited;
  text.fail(cell, formatted("max {} is neither a whole number from 0 nor \"unlimited\"",
                            in_quotes(cell)));
}

bool is_total_label(const std::string& name) {
  std::string label = folded(name);
  if (label.ends_with(':')) label.pop_back();
  constexpr std::array<std::string_view, 9> kLabels{
      "total", "totals", "grand total", "sum", "summe", "gesamt", "합계", "총계", "계"};
  return std::find(kLabels.begin(), kLabels.end(), label) != kLabels.end();
}

void leave_out_total_row(Sheet& sheet, const Text& text, std::string_view place, Notes& notes) {
  std::vector<Item>& items = sheet.problem.items;
  std::vector<std::string>& names = sheet.labels.names;
  if (items.size() < 2 || names.empty()) return;
  const bool labelled = is_total_label(names.back());
  if (!labelled && !names.back().empty()) return;
  Wide value = 0;
  Wide cost = 0;
  for (std::size_t row = 0; row + 1 < items.size(); ++row) {
    value += items[row].value;
    cost += items[row].cost;
  }
  if (value == items.back().value && cost == items.back().cost) {
    notes.push_back(
        formatted("the total row (line {}) was left out", text.position_of(place).line));
    items.pop_back();
    names.pop_back();
  } else if (labelled) {
    text.fail(place, formatted("the row {} is not the sum of the rows above it; delete it if it "
                               "is a total, or rename it if it is an item",
                               in_quotes(names.back())));
  }
}

}  // namespace

Sheet read_item_table(const Text& text, const TableOptions& options, Notes& notes) {
  const ColumnWish value_wish =
      wish_for(options.value_column, {"value", "profit", "score", "benefit", "가치", "점수"},
               "--value COLUMN");
  const ColumnWish cost_wish =
      wish_for(options.cost_column, {"cost", "weight", "price", "time", "비용", "무게", "시간"},
               "--budget COLUMN=AMOUNT");
  Header header(text, {value_wish, cost_wish});
  ItemColumns columns{
      {}, header.find(value_wish).value(), header.find(cost_wish).value(), header.find({{"max"}})};
  if (columns.copies == columns.value || columns.copies == columns.cost) columns.copies.reset();
  columns.name = find_name_column(header, columns);
  refuse_rule_columns(text, header, columns, options.copies_allowed);
  note_guesses(header, columns, options, notes);

  Sheet sheet;
  std::array numbers{NumberColumn{"value", value_wish.option},
                     NumberColumn{"cost", cost_wish.option}};
  auto& [value_cells, cost_cells] = numbers;
  std::vector<std::string_view> copies_cells;
  for (Row row; header.next(row);) {
    if (columns.name) sheet.labels.names.push_back(row[*columns.name].content());
    if (columns.copies) copies_cells.push_back(row[*columns.copies].raw);
    value_cells.cells.push_back(row[columns.value].raw);
    cost_cells.cells.push_back(row[columns.cost].raw);
  }

  const auto file_mark = options.decimal_mark
                             ? options.decimal_mark
                             : find_decimal_mark(text, numbers, header.separator());
  const DecimalMark mark = file_mark.value_or(DecimalMark::kPoint);
  const ScaledColumn values = read_column(text, value_cells, mark);
  const ScaledColumn costs = read_column(text, cost_cells, mark);
  sheet.labels.value_places = values.places;
  sheet.labels.cost_places = costs.places;
  sheet.problem.items.reserve(costs.amounts.size());
  for (std::size_t row = 0; row < costs.amounts.size(); ++row) {
    const Item item{values.amounts[row], costs.amounts[row],
                    columns.copies ? read_copies(text, copies_cells[row], mark) : 1};
    const std::string_view cell = cost_cells.cells[row];
    if (item.cost < 0) {
      text.fail(cell, formatted("cost {} is negative; it must be 0 or more", in_quotes(cell)));
    }
    if (item.cost == 0 && item.value > 0 && item.copies == kUnlimited) {
      text.fail(cell, "this row costs nothing and has unlimited copies, so the total has no bound");
    }
    sheet.problem.items.push_back(item);
  }
  if (!costs.amounts.empty()) leave_out_total_row(sheet, text, value_cells.cells.back(), notes);
  set_budget(sheet, read_option_number("--budget", options.budget, file_mark));
  return sheet;
}

}  // namespace ration
