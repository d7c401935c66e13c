// Rows of typed cells under a header, whatever they came from. It takes memory for the cells that
// are filled, and works out a cell's place only for a message.
#pragma once

#include <memory>

#include "number/scaling.hpp"
#include "table/value.hpp"
#include "text/text.hpp"

namespace ration {

enum class Origin { kText, kWorkbook, kJson, kArguments };

struct Title {
  std::string text{};
  std::string plain{};  ///< What it is found by: the text folded, or an argument's key.
  std::string role{};   ///< An argument's is settled.

  [[nodiscard]] static Title of(std::string_view text);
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
  [[nodiscard]] std::size_t rows() const {
    return origin == Origin::kArguments ? argument_rows_ : rows_.size();
  }
  [[nodiscard]] std::size_t text_bytes() const { return source_.size() + letters_.size(); }
  [[nodiscard]] Cell cell(std::size_t row, std::size_t column) const;
  /// Not null for a column that came as an array. It has these in place of cells.
  [[nodiscard]] const Decimals* numbers(std::size_t column) const;

  [[nodiscard]] bool has_text(std::size_t column) const {
    return column < columns_.size() && columns_[column].has_text;
  }

  static constexpr std::size_t kHeaderRow = SIZE_MAX;
  [[nodiscard]] Position place(std::size_t row, std::size_t column) const;
  [[noreturn]] void refuse(std::size_t row, std::size_t column, const Message& cause) const;
  /// With the cell and its role as the subject of `predicate`.
  [[noreturn]] void refuse(std::size_t row, std::size_t column, std::string_view role,
                           const Message& predicate) const;

  void reserve(std::size_t rows, std::size_t columns);
  /// Row by row. A row of empty cells is none. Throws InputError past the limit on text.
  void add(std::size_t mark, std::size_t column, Cell cell);
  /// Column by column, for arguments: the first sets the number of rows. Throws InputError if a
  /// later one differs. Returns the column.
  std::size_t add_column(Title&& title, std::size_t rows, std::optional<Decimals>&& numbers = {});
  void put(std::size_t row, std::size_t column, Cell cell);

  [[nodiscard]] std::vector<Title> as_titles(std::size_t row) const;
  /// Makes `row` the header, and drops those above it.
  void take_header(std::size_t row);
  /// Throws InputError at a cell that has no title, or drops it if it is a workbook's remark.
  void fit_to_header();
  void drop_last_row() { rows_.pop_back(); }

  std::string name;
  Origin origin;
  char separator = ',';
  std::vector<Title> titles;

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

inline void Table::put(std::size_t row, std::size_t column, Cell cell) {
  std::size_t offset = reinterpret_cast<std::uintptr_t>(cell.text.data()) -
                       reinterpret_cast<std::uintptr_t>(source_.data());
  if (offset >= source_.size() || cell.text.size() > kMaxCellBytes) offset = copy_text(cell.text);
  Column& own = columns_[column];
  if (own.entries.size() != row || !own.rows.empty()) [[unlikely]]
    skip_to(row, own);
  own.has_text |= cell.type == DataType::kText;
  own.entries.push_back({static_cast<std::uint32_t>(offset),
                         static_cast<std::uint32_t>(cell.text.size() & kMaxCellBytes),
                         static_cast<std::uint32_t>(cell.type) & 7U});
}

inline Cell Table::cell(std::size_t row, std::size_t column) const {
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

}  // namespace ration
