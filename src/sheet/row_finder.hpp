#pragma once

#include "sheet/sheet.hpp"
#include "text/name_index.hpp"

namespace ration {

/// Finds the rows that a rule names. A row without a name goes by its number. Unless exactly one
/// row has a name, each function throws a Refusal, which the caller gives its place.
class RowFinder {
 public:
  /// In a list, for a row that a filter leaves out.
  static constexpr std::size_t kLeftOut = SIZE_MAX - 1;

  RowFinder(const Labels& labels, std::size_t rows);

  [[nodiscard]] bool has(std::string_view name) const { return names_.find(name).has_value(); }
  [[nodiscard]] std::size_t find(Cell name) const;
  [[nodiscard]] std::size_t find_or_left_out(Cell name) const;
  /// From a list, from one name, or else from names between `;` or `|`.
  [[nodiscard]] std::vector<std::size_t> find_all(Cell names) const;
  [[nodiscard]] std::vector<std::size_t> find_all(const Value& names) const;

 private:
  static constexpr std::size_t kOnlyOne = SIZE_MAX;

  const Labels& labels_;
  NameIndex names_;
  std::vector<std::pair<std::size_t, std::size_t>> rows_;  // The first two of each name.
};

/// Adds a note if two rows have one name.
void note_repeated_name(const Labels& labels, Notes& notes);

}  // namespace ration
