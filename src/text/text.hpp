// Bytes to text: every reader gets valid UTF-8 with plain line feeds, however the file was saved.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "ration/error.hpp"

namespace ration {

/// What was guessed or left out while reading, for standard error.
using Notes = std::vector<std::string>;

/// A workbook or JSON becomes comma-separated text, in which every string is quoted.
enum class Origin { kText, kWorkbook, kJson };

struct Text {
  std::string name;
  std::string content;
  Origin origin = Origin::kText;

  /// Where `part`, a view into `content`, begins.
  [[nodiscard]] Position position_of(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, std::string cause) const;
  /// Whether a cell held a number, not a string. Its decimal mark is then a point.
  [[nodiscard]] bool is_stored_number(std::string_view cell) const {
    return origin != Origin::kText && cell.data() != content.data() && *(cell.data() - 1) != '"';
  }
  /// An empty view just after the last character that is not white space.
  [[nodiscard]] std::string_view end() const;
};

/// Gives the lines of parts that are asked about in order, without counting from the top each time.
class LineCounter {
 public:
  explicit LineCounter(const Text& text) : last_(text.content.data()) {}

  std::size_t line_of(std::string_view part) {
    line_ += static_cast<std::size_t>(std::count(last_, part.data(), '\n'));
    last_ = part.data();
    return line_;
  }

 private:
  const char* last_;
  std::size_t line_ = 1;
};

/// Unpacks gzip. Then decodes by byte order mark, else by `encoding` if it is not empty, else as
/// UTF-16 or UTF-8 if the bytes are that, else by a guess (CP949, Windows-1252) that goes to
/// `notes`.
[[nodiscard]] Text decode(std::string name, std::string bytes, const std::string& encoding,
                          Notes& notes);

}  // namespace ration
