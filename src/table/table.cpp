#include "table/table.hpp"

#include <numeric>
#include <utility>

#include "core/exact.hpp"
#include "core/refusals.hpp"
#include "platform/io/files.hpp"
#include "platform/pages.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxTitleBytes = 400;
// Past this many empty cells in a row, a column lists the rows of its entries.
constexpr std::size_t kLongestGap = 16;
// A header may promise many more columns than its rows fill.
constexpr std::size_t kColumnsReserved = 16;

std::string column_letters(std::size_t column) {
  std::string letters;
  for (++column; column > 0; column = (column - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (column - 1) % 26));
  }
  return letters;
}

}  // namespace

Title Title::of(std::string_view text) {
  text = trimmed(text);
  return {std::string(text), text.size() > kMaxTitleBytes ? "" : folded(text)};
}

const Decimals* Table::numbers(std::size_t column) const {
  return column < columns_.size() && columns_[column].numbers ? &*columns_[column].numbers
                                                              : nullptr;
}

Position Table::place(std::size_t row, std::size_t column) const {
  if (origin == Origin::kArguments) return element(titles[column].text, row);
  if (origin == Origin::kFrame)
    return row == kHeaderRow ? Position{name} : element(titles[column].text, rows_[row].mark);
  const std::size_t mark = row == kHeaderRow ? header_mark_ : rows_[row].mark;
  if (origin == Origin::kText) return locate_(mark, column);
  if (origin == Origin::kWorkbook) return {name, mark, column + 1};
  return {row == kHeaderRow ? name : formatted("{}: row {}", name, mark)};
}

void Table::refuse(std::size_t row, std::size_t column, const Message& cause) const {
  const Position position = place(row, column);
  if (origin != Origin::kWorkbook) throw Refusal(position, cause);
  throw Refusal(position,
                Message{formatted("cell {}{}: ", column_letters(column), position.line)} + cause);
}

void Table::refuse(std::size_t row, std::size_t column, std::string_view role,
                   const Message& predicate) const {
  constexpr std::size_t kLongestNumberShown = 20;
  const Cell own = cell(row, column);
  Message subject{std::string(role)};
  if (origin >= Origin::kArguments) {  // Its place names the role.
    const bool is_shown = !own.text.empty() && own.text.size() <= kLongestNumberShown;
    subject = is_shown ? Message{own.quote()} : Message{"it"};
  } else if (!own.empty()) {
    subject = subject + Message{" ", own.quote()};
  }
  if (own.type != DataType::kError || !is_sheet()) refuse(row, column, subject + predicate);
  const char* cause = own.text.starts_with('=')
                          ? " is a formula with no stored value; open the sheet and save it again"
                          : " is not a number or a name, but a formula's error; correct it";
  refuse(row, column, subject + Message{cause});
}

Quantity Table::quantity(std::size_t row, std::size_t column, DecimalMark mark,
                         Amount parts) const {
  const Cell own = cell(row, column);
  if (own.type != DataType::kNumber) return own.quantity(mark, parts);
  return {own.number(mark), display ? display->unit(rows_[row].mark, column) : ""};
}

std::size_t Table::row_from(std::size_t mark) const {
  const auto is_before = [&](Row row) { return row.mark < mark; };
  return std::partition_point(rows_.begin(), rows_.end(), is_before) - rows_.begin();
}

void Table::replace(std::size_t mark, std::size_t column, Cell cell) {
  Column& own = columns_[column];
  std::size_t at = row_from(mark);
  if (!own.rows.empty())
    at = std::lower_bound(own.rows.begin(), own.rows.end(), at) - own.rows.begin();
  own.entries[at] = entry_for(cell);
}

std::size_t Table::spread(std::size_t column, std::vector<RowSpan> spans) {
  if (column >= columns_.size()) return 0;
  std::sort(spans.begin(), spans.end(),
            [](RowSpan one, RowSpan other) { return one.first < other.first; });
  const Column old = std::exchange(columns_[column], {});
  Column& own = columns_[column];
  own.has_text = old.has_text;
  std::size_t given = 0;
  std::size_t next_row = 0;  // Covered cells may still store what they had before the merge.
  auto span = spans.begin();
  for (std::size_t at = 0; at < old.entries.size(); ++at) {
    const std::size_t first = old.row_of(at);
    if (first < next_row || old.entries[at].size == 0) continue;
    while (span != spans.end() && span->first < rows_[first].mark) ++span;
    const bool is_merged = span != spans.end() && span->first == rows_[first].mark;
    next_row = is_merged
                   ? row_from(capped_size(std::min<std::uint64_t>(span->last, UINT32_MAX) + 1))
                   : first + 1;
    for (std::size_t row = first; row < next_row; ++row) append(row, own, old.entries[at]);
    given += next_row - first - 1;
  }
  return given;
}

void Table::drop_rows(const std::vector<std::size_t>& rows) {
  auto next = rows.begin();
  std::size_t kept = rows.empty() ? rows_.size() : rows.front();
  for (std::size_t row = kept; row < rows_.size(); ++row) {
    if (next != rows.end() && *next == row) {
      ++next;
    } else {
      rows_[kept++] = rows_[row];
    }
  }
  rows_.resize(kept);
}

void Table::reserve(std::size_t rows, std::size_t columns) {
  reserve_large(rows_, rows);
  columns_.resize(std::min(columns, kColumnsReserved));
  for (Column& column : columns_) reserve_large(column.entries, rows);
}

std::size_t Table::add_column(Title&& title, std::size_t rows, std::optional<Decimals>&& numbers) {
  if (titles.empty()) {
    titles.reserve(2);
    columns_.reserve(2);
    argument_rows_ = rows;
    for (std::uint32_t row = 0; origin == Origin::kFrame && row < rows; ++row)
      rows_.push_back({row, row});
  } else if (rows != argument_rows_) {
    throw InputError({title.text}, formatted("it has {} {}, where {} are expected", rows,
                                             numbers ? "numbers" : "entries", argument_rows_));
  }
  titles.push_back(std::move(title));
  columns_.emplace_back().numbers = std::move(numbers);
  return columns_.size() - 1;
}

void Table::append_numbers(Title&& title, const std::vector<std::string>& numbers) {
  titles.push_back(std::move(title));
  columns_.resize(titles.size());
  for (std::size_t row = 0; row < rows_.size(); ++row)
    put(rows_[row].stored, titles.size() - 1, {DataType::kNumber, numbers[row]});
}

std::size_t Table::copy_text(std::string_view text) {
  const std::size_t offset = text_bytes();
  if (letters_.size() + text.size() > kMaxInputBytes || text.size() > kMaxCellBytes ||
      offset > UINT32_MAX) {
    throw InputError({name}, "the table passes the limit of 1 GiB of text, or 512 MiB a cell");
  }
  letters_ += text;
  return offset;
}

void Table::skip_to(std::size_t row, Column& column) {
  if (column.rows.empty()) {
    if (row - column.entries.size() <= kLongestGap) return column.entries.resize(row);
    column.rows.resize(column.entries.size());
    std::iota(column.rows.begin(), column.rows.end(), 0);
  }
  column.rows.push_back(static_cast<std::uint32_t>(row));
}

std::vector<Title> Table::as_titles(std::size_t row) const {
  std::vector<Title> found;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    if (cell(row, column).empty()) continue;
    found.resize(column);
    found.push_back(Title::of(cell(row, column).content()));
  }
  return found;
}

void Table::take_header(std::size_t row) {
  titles = as_titles(row);
  header_mark_ = rows_[row].mark;
  rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(row) + 1);
}

void Table::fit_to_header() {
  if (columns_.size() <= titles.size() || rows_.empty()) return;
  const std::size_t first = rows_.front().stored;
  std::vector<bool> is_filled(first + rows_.size());
  std::pair stray{SIZE_MAX, SIZE_MAX};
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    for (std::size_t at = 0; at < columns_[column].entries.size(); ++at) {
      const std::size_t row = columns_[column].row_of(at);
      if (row < first || columns_[column].entries[at].size == 0) continue;
      if (column < titles.size()) is_filled[row] = true;
      if (column >= titles.size()) stray = std::min(stray, {row - first, column});
    }
  }
  if (const auto [row, column] = stray; row != SIZE_MAX && origin != Origin::kWorkbook) {
    const bool is_one_short = row == 0 && as_titles(row).size() == titles.size() + 1;
    refuse(row, column,
           {cell(row, column).quote(),
            formatted(" has no column: the row has {} cells and the header {}",
                      as_titles(row).size(), titles.size()),
            is_sheet() ? "; put quotes around a cell that contains the separator" : "",
            is_sheet() && is_one_short ? ", or give the rows' names a header" : ""});
  }
  std::erase_if(rows_, [&](Row row) { return !is_filled[row.stored]; });
  columns_.resize(titles.size());
}

}  // namespace ration
