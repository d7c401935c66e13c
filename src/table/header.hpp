// Finds a table's separator and header row, by looking for the columns that a reader needs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/csv.hpp"

namespace ration {

struct ColumnWish {
  std::vector<std::string> names;  ///< The usual one first, then its synonyms.
  std::string option{};            ///< How the user can name another column, for messages.
};

/// A column, if there is one, and the name that it usually has.
using ColumnRole = std::pair<std::optional<std::size_t>, std::string>;

class Header {
 public:
  /// Finds the first row that has all of `required`, below any title rows. Throws InputError.
  Header(const Text& text, const std::vector<ColumnWish>& required);

  /// The column that goes by one of these names. Throws InputError if two do.
  [[nodiscard]] std::optional<std::size_t> find(const ColumnWish& wish) const;

  /// Adds one note on the columns that go by other names than their usual ones.
  void note_guesses(const std::vector<ColumnRole>& roles, Notes& notes) const;

  [[nodiscard]] const Row& cells() const { return cells_; }
  [[nodiscard]] std::size_t offset() const { return offset_; }
  [[nodiscard]] char separator() const { return body_.separator(); }

  /// The rows to make room for.
  [[nodiscard]] std::size_t most_rows() const;

  /// Reads the next row below, padded to the header's width. Throws InputError if it is wider.
  bool next(Row& row);

 private:
  [[nodiscard]] std::vector<std::size_t> matches(const ColumnWish& wish) const;
  [[noreturn]] void refuse(const std::vector<ColumnWish>& required) const;

  const Text& text_;
  Row cells_;
  CsvReader body_;
  std::size_t offset_ = 0;
};

}  // namespace ration
