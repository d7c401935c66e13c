#include "sheet/row_finder.hpp"

#include <bit>

#include "text/format.hpp"

namespace ration {

RowFinder::RowFinder(const Labels& labels, std::size_t rows) {
  for (std::size_t row = 0; row < rows; ++row) {
    const std::uint32_t number = names_.add(labels.name(row));
    if (number == rows_.size()) {
      rows_.emplace_back(row, kOnlyOne);
    } else {
      rows_[number].second = std::min(rows_[number].second, row);
    }
  }
}

std::string RowFinder::objection_to(std::string_view typed) const {
  const auto number = names_.find_as_typed(trimmed(typed));
  if (!number) return "there is no row " + in_quotes(typed) + names_.suggestion_for(typed);
  return formatted("items {} and {} are both called {}; give each its own name",
                   rows_[*number].first + 1, rows_[*number].second + 1, in_quotes(typed));
}

// An index of a million names misses the cache at each one. Two small sieves of hashes leave only
// the few names that share a hash with another.
void note_repeated_name(const std::vector<std::string>& names, Notes& notes) {
  const std::size_t bits = 16 * std::bit_ceil(names.size());
  std::vector<bool> once(bits);
  std::vector<bool> twice(bits);
  std::vector<std::size_t> hashes;
  hashes.reserve(names.size());
  for (const std::string& name : names)
    hashes.push_back(std::hash<std::string>{}(name) & (bits - 1));
  for (const std::size_t hash : hashes) (once[hash] ? twice : once)[hash] = true;
  NameIndex seen;
  for (std::size_t row = 0; row < names.size(); ++row) {
    const std::size_t before = seen.size();
    if (!twice[hashes[row]] || names[row].empty() || seen.add(names[row]) == before) continue;
    const auto first = std::find(names.begin(), names.end(), names[row]) - names.begin();
    return notes.push_back(
        formatted("items {} and {} are both called {}; each counts as an item of its own",
                  first + 1, row + 1, in_quotes(names[row])));
  }
}

}  // namespace ration
