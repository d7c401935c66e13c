// Rows of typed cells under a header, whatever they came from. It takes memory for the cells that
// are filled, and works out a cell's place only for a message.
#pragma once

#include <memory>

#include "number/scaling.hpp"
#include "table/display.hpp"
#include "table/value.hpp"
#include "text/name_index.hpp"
#include "text/text.hpp"
#include "text/whole_names.hpp"

namespace ration {

/// A program's columns are arguments or a frame. Only a frame's rows can be dropped, and it has no
/// arrays.
enum class Origin { kText, kWorkbook, kJson, kArguments, kFrame };

struct Title {
  std::string text{};
  std::string plain{};  ///< What it is found by: the text folded, or an argument's key.
  std::string role{};   ///< An argument's is settled.

  [[nodiscard]] static Title of(std::string_view text);
};

/// Rows by their marks, both included.
struct RowSpan {
  std::size_t first;
  std::size_t last;
};

class Table {
 public:
  /// Where a cell of text is. A reader gives each row a mark, such as its offset.
  using Locate = std::function<Position(std::size_t mark, std::size_t column)>;

  /// Cells that are views into `source` are not copied. Except in text, a row's mark is its number.
  Table(std::string source_name, Origin from, std::shared_ptr<const std::string> source = {},
        Locate locate = {})
      : name(std::move(source_name)),
        origin(from),
        owner_(std::move(source)),
        source_(owner_ ? std::string_view(*owner_) : ""),
        locate_(std::move(locate)) {}

  /// People's sheets have total rows and remarks. In a program's table, every row is meant.
  [[nodiscard]] bool is_sheet() const { return origin <= Origin::kWorkbook; }
  /// Such as #N/A. In a program's table, what is neither text nor a number has that type too.
  [[nodiscard]] bool is_sheet_error(Cell cell) const {
    return cell.type == DataType::kError && is_sheet();
  }
  /// Whether a program gave each column its role.
  [[nodiscard]] bool has_settled_roles() const {
    return !titles.empty() && !titles.front().role.empty();
  }
  [[nodiscard]] std::size_t rows() const {
    return origin == Origin::kArguments ? argument_rows_ : rows_.size();
  }
  /// It rises with the rows, and stays when others are dropped.
  [[nodiscard]] std::size_t mark_of(std::size_t row) const { return rows_[row].mark; }
  [[nodiscard]] std::size_t text_bytes() const { return source_.size() + letters_.size(); }
  [[nodiscard]] Cell cell(std::size_t row, std::size_t column) const;
  /// The cell as the name of a row, a group or a node; a view into it, or into `room`. A number
  /// loses the 3.0 that pandas makes of 3. Throws InputError for an error.
  [[nodiscard]] std::string_view label(std::size_t row, std::size_t column, std::string_view role,
                                       std::string& room) const;
  /// With the unit of its text, or else of its format.
  [[nodiscard]] Quantity quantity(std::size_t row, std::size_t column, DecimalMark mark,
                                  Amount parts = 1) const;
  [[nodiscard]] bool is_hidden(std::size_t row) const {
    return display && display->hides(rows_[row].mark);
  }
  /// Whether it is one merged cell with that of the row above.
  [[nodiscard]] bool continues(std::size_t row, std::size_t column) const {
    return row > 0 && !cell(row, column).empty() &&
           cell(row, column).text.data() == cell(row - 1, column).text.data();
  }
  /// Not null for a column that came as an array. It has these in place of cells.
  [[nodiscard]] const Decimals* numbers(std::size_t column) const;

  [[nodiscard]] bool has_text(std::size_t column) const {
    return column < columns_.size() && columns_[column].has_text;
  }

  static constexpr std::size_t kHeaderRow = SIZE_MAX;
  [[nodiscard]] Position place(std::size_t row, std::size_t column) const;
  [[noreturn]] void refuse(std::size_t row, std::size_t column, const Message& cause) const;
  /// With the cell and its role as the subject of `predicate`; for an error cell, of its own cause.
  [[noreturn]] void refuse(std::size_t row, std::size_t column, std::string_view role,
                           const Message& predicate) const;

  void reserve(std::size_t rows, std::size_t columns);
  /// Row by row. A row of empty cells is none. Throws InputError past the limit on text.
  void add(std::size_t mark, std::size_t column, Cell cell);
  /// Column by column, for a program: the first sets the number of rows. Throws InputError if a
  /// later one differs. Returns the column.
  std::size_t add_column(Title&& title, std::size_t rows, std::optional<Decimals>&& numbers = {});
  void put(std::size_t row, std::size_t column, Cell cell);
  /// After the header is taken: one more column, with a number for each row.
  void append_numbers(Title&& title, const std::vector<std::string>& numbers);
  /// Before the header is taken: replaces a cell that is filled.
  void replace(std::size_t mark, std::size_t column, Cell cell);
  /// Before the header is taken: gives each span's first cell to its other rows. Returns how many.
  std::size_t spread(std::size_t column, std::vector<RowSpan> spans);

  [[nodiscard]] std::vector<Title> as_titles(std::size_t row) const;
  /// Makes `row` the header, and drops those above it.
  void take_header(std::size_t row);
  /// Throws InputError at a cell that has no title, or drops it if it is a workbook's remark.
  void fit_to_header();
  /// `rows` rise.
  void drop_rows(const std::vector<std::size_t>& rows);

  std::string name;
  Origin origin;
  char separator = ',';
  std::vector<Title> titles;
  std::shared_ptr<const Display> display;  ///< Of a workbook.
  std::vector<std::string> sheets{};       ///< All of its workbook's that are not hidden.
  std::string sheet{};

 private:
  struct Entry {
    std::uint32_t offset;  // Into the source, and from its end on into `letters_`.
    std::uint32_t size : 29;
    std::uint32_t type : 3;
  };
  struct Column {
    std::vector<Entry> entries;
    std::vector<std::uint32_t> rows;  // Of each entry; empty while there is one for every row.
    std::optional<Decimals> numbers;
    bool has_text = false;

    [[nodiscard]] std::size_t row_of(std::size_t at) const { return rows.empty() ? at : rows[at]; }
  };
  struct Row {
    std::uint32_t stored;
    std::uint32_t mark;
  };

  static constexpr std::size_t kMaxCellBytes = (std::size_t{1} << 29) - 1;

  /// Returns its offset.
  std::size_t copy_text(std::string_view text);
  /// The first row whose mark is this or more.
  [[nodiscard]] std::size_t row_from(std::size_t mark) const;
  Entry entry_for(Cell cell);
  static void append(std::size_t row, Column& column, Entry entry);
  static void skip_to(std::size_t row, Column& column);

  std::shared_ptr<const std::string> owner_;
  std::string_view source_;
  std::string letters_;
  Locate locate_;
  std::vector<Column> columns_;
  std::vector<Row> rows_;
  std::size_t argument_rows_ = 0;  // Their rows are all stored, in order, and are not listed.
  std::size_t header_mark_ = 0;
};

inline void Table::add(std::size_t mark, std::size_t column, Cell cell) {
  if (cell.empty()) return;
  if (rows_.empty() || rows_.back().mark != mark) {
    rows_.push_back({static_cast<std::uint32_t>(rows_.size()), static_cast<std::uint32_t>(mark)});
  }
  if (column >= columns_.size()) columns_.resize(column + 1);
  put(rows_.back().stored, column, cell);
}

inline Table::Entry Table::entry_for(Cell cell) {
  std::size_t offset = reinterpret_cast<std::uintptr_t>(cell.text.data()) -
                       reinterpret_cast<std::uintptr_t>(source_.data());
  if (offset >= source_.size() || cell.text.size() > kMaxCellBytes) offset = copy_text(cell.text);
  return {static_cast<std::uint32_t>(offset),
          static_cast<std::uint32_t>(cell.text.size() & kMaxCellBytes),
          static_cast<std::uint32_t>(cell.type) & 7U};
}

inline void Table::append(std::size_t row, Column& column, Entry entry) {
  if (column.entries.size() != row || !column.rows.empty()) [[unlikely]]
    skip_to(row, column);
  column.entries.push_back(entry);
}

inline void Table::put(std::size_t row, std::size_t column, Cell cell) {
  columns_[column].has_text |= cell.type == DataType::kText;
  append(row, columns_[column], entry_for(cell));
}

[[gnu::always_inline]] inline Cell Table::cell(std::size_t row, std::size_t column) const {
  if (column >= columns_.size()) return {};
  const Column& own = columns_[column];
  std::size_t at = origin == Origin::kArguments ? row : rows_[row].stored;
  if (!own.rows.empty()) [[unlikely]] {
    const auto found = std::lower_bound(own.rows.begin(), own.rows.end(), at);
    at = found != own.rows.end() && *found == at ? found - own.rows.begin() : SIZE_MAX;
  }
  if (at >= own.entries.size()) return {};
  const Entry entry = own.entries[at];
  const char* text = entry.offset < source_.size()
                         ? source_.data() + entry.offset
                         : letters_.data() + (entry.offset - source_.size());
  return {static_cast<DataType>(entry.type), {text, entry.size}};
}

inline std::string_view Table::label(std::size_t row, std::size_t column, std::string_view role,
                                     std::string& room) const {
  const Cell own = cell(row, column);
  if (own.type == DataType::kError) refuse(row, column, role, {" is no name"});
  if (own.type == DataType::kList) return room = own.content();
  return is_sheet() || own.type == DataType::kNumber ? as_whole_number(own.text, room) : own.text;
}

}  // namespace ration
