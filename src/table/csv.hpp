// Separated values as spreadsheets write them: quoted cells may hold separators, doubled quotes and
// line breaks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/text.hpp"

namespace ration {

struct Cell {
  std::string_view raw;  ///< A view into the text, without its quotes and outer white space.
  bool quoted = false;

  /// The content, with doubled quotes made single.
  [[nodiscard]] std::string content() const;
};

using Row = std::vector<Cell>;

/// In quotes, with its own quotes doubled.
void append_quoted(std::string& csv, std::string_view text);

class CsvReader {
 public:
  /// Reads `rest`, which is the end of `text`.
  CsvReader(const Text& text, std::string_view rest, char separator)
      : text_(&text), rest_(rest), separator_(separator) {}

  /// Reads the next row that is not empty, without its trailing empty cells.
  bool next(Row& row);

  /// Where in the text the last row began.
  [[nodiscard]] std::size_t row_offset() const { return row_offset_; }
  [[nodiscard]] char separator() const { return separator_; }

 private:
  Cell read_cell();
  [[nodiscard]] std::size_t cell_end(std::size_t from) const;

  const Text* text_;
  std::string_view rest_;
  char separator_;
  std::size_t row_offset_ = 0;
};

}  // namespace ration
