// What a workbook shows of its cells, beside what they store. Rows go by the sheet's own numbers.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace ration {

struct Display {
  /// That of a number's format: "%", a currency, or nothing.
  [[nodiscard]] std::string_view unit(std::size_t row, std::size_t column) const {
    const auto changes = units.find(column);
    if (changes == units.end()) return {};
    const auto next = std::partition_point(changes->second.begin(), changes->second.end(),
                                           [&](const auto& change) { return change.first <= row; });
    return next == changes->second.begin() ? std::string_view() : std::prev(next)->second;
  }

  [[nodiscard]] bool hides(std::size_t row) const {
    return std::binary_search(hidden_rows.begin(), hidden_rows.end(), row);
  }

  std::vector<std::size_t> hidden_rows;
  /// By column: each row from which on its numbers have another unit.
  std::map<std::size_t, std::vector<std::pair<std::size_t, std::string>>> units;
  std::map<std::size_t, std::string> doubts;  ///< By column: a note for whoever uses it.
  bool has_merged_cells = false;
};

}  // namespace ration
