#pragma once

#include "sheet/sheet.hpp"
#include "text/name_index.hpp"
#include "text/unicode.hpp"

namespace ration {

/// Finds the row that a rule names. A row without a name goes by its number.
class RowFinder {
 public:
  RowFinder(const Labels& labels, std::size_t rows);

  [[nodiscard]] bool has(std::string_view name) const { return names_.find(name).has_value(); }

  /// Throws InputError, with the position that `place` gives, unless exactly one row has the name.
  template <class Place>
  [[nodiscard]] std::size_t find(std::string_view typed, Place place) const {
    const auto number = names_.find_as_typed(trimmed(typed));
    if (number && rows_[*number].second == kOnlyOne) return rows_[*number].first;
    throw InputError(place(), objection_to(typed));
  }

 private:
  static constexpr std::size_t kOnlyOne = SIZE_MAX;

  [[nodiscard]] std::string objection_to(std::string_view typed) const;

  NameIndex names_;
  std::vector<std::pair<std::size_t, std::size_t>> rows_;  // The first two of each name.
};

/// Adds a note if two rows have one name.
void note_repeated_name(const std::vector<std::string>& names, Notes& notes);

}  // namespace ration
