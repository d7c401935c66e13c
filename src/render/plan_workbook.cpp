#include "platform/io/files.hpp"
#include "render/answer.hpp"
#include "render/marked_rows.hpp"
#include "render/workbook_writer.hpp"

namespace ration {
namespace {

void copy_cell(const MarkedRows& rows, std::size_t row, std::size_t column,
               WorkbookWriter& workbook) {
  const Cell cell = rows.table.cell(row, column);
  if (cell.type == DataType::kBoolean) return workbook.truth(row, column, cell.truth() == true);
  const auto number = number_in_cell(rows.table, row, column, rows.sheet.mark);
  number ? workbook.number(row, column, number->reading.number, number->unit)
         : workbook.text(row, column, cell.content());
}

void add_rows(const MarkedRows& rows, WorkbookWriter& workbook) {
  std::vector<std::string> titles;
  for (const Title& title : rows.table.titles) titles.push_back(title.text);
  const std::size_t own = titles.size();
  titles.insert(titles.end(), rows.titles.begin(), rows.titles.end());
  workbook.add_sheet("Plan", titles, rows.marks.size());
  for (std::size_t row = 0; row < rows.marks.size(); ++row) {
    for (std::size_t column = 0; column < own; ++column) copy_cell(rows, row, column, workbook);
    if (rows.marks[row] >= 0) workbook.number(row, own, {rows.marks[row]});
    if (!rows.slots.empty()) workbook.text(row, own + 1, rows.slots[row]);
  }
}

/// Its columns of amounts are those on the right.
void add_table(const char* name, const TextTable& table, WorkbookWriter& workbook) {
  std::vector<std::string> titles;
  for (const TextColumn& column : table.columns) titles.push_back(column.title);
  workbook.add_sheet(name, titles, table.rows.size() + table.lazy_rows);
  std::size_t row = 0;
  table.for_each_row([&](const std::vector<std::string>& cells) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const Reading reading = read_decimal(cells[column], DecimalMark::kPoint);
      const bool is_amount = table.columns[column].align == Align::kRight &&
                             reading.outcome == Reading::Outcome::kNumber;
      is_amount ? workbook.number(row, column, reading.number)
                : workbook.text(row, column, cells[column]);
    }
    ++row;
  });
}

TextTable summary_of(const PackAnswer& answer) {
  const RulesResult& result = answer.result;
  const Labels& labels = answer.sheet.labels;
  const auto amount = [&](std::optional<Amount> own) {
    return own ? to_fixed({*own, labels.value_places}) : "";
  };
  return {{{"status", Align::kLeft}, {labels.goal}, {"bound"}},
          {row_of(to_string(result.status), amount(result.objective), amount(result.bound))}};
}

}  // namespace

std::string as_workbook(const MarkedRows& rows, const PackAnswer* answer) {
  const HeldSignals held;  // The library writes through a temporary folder.
  WorkbookWriter workbook;
  add_rows(rows, workbook);
  if (answer != nullptr) {
    add_table("Result", summary_of(*answer), workbook);
    if (!answer->uses.empty()) add_table("Rules", table_of_uses(*answer, true), workbook);
    if (answer->lists_plans) add_table("Plans", table_of_plans(*answer), workbook);
  }
  return workbook.take_bytes();
}

}  // namespace ration
