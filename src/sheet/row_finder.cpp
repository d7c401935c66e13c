#include "sheet/row_finder.hpp"

#include <bit>

#include "platform/pages.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

RowFinder::RowFinder(const Labels& labels, std::size_t rows) : labels_(labels) {
  for (std::size_t row = 0; row < rows; ++row) {
    const std::uint32_t number = names_.add(labels.name(row));
    if (number == rows_.size()) {
      rows_.emplace_back(row, kOnlyOne);
    } else {
      rows_[number].second = std::min(rows_[number].second, row);
    }
  }
  for (const std::string& name : labels.left_out.names) {
    if (names_.add(name) == rows_.size()) rows_.emplace_back(kLeftOut, kOnlyOne);
  }
}

std::size_t RowFinder::find(Cell name) const {
  const std::size_t row = find_or_left_out(name);
  if (row == kLeftOut)
    throw Refusal({}, {"the row ", name.quote(), " is left out by ", Mention{"where"}});
  return row;
}

std::size_t RowFinder::find_or_left_out(Cell name) const {
  const auto number = names_.find_as_typed(name.text);
  if (!number || !name.can_be_a_name()) {
    const bool is_list = name.text.find(',') != std::string::npos &&
                         has(trimmed(name.text.substr(0, name.text.find(','))));
    throw Refusal({}, Message{"there is no row ", name.quote()} +
                          (is_list ? Message{"; put ; between names, not a comma"}
                                   : names_.suggestion_for(name.text)));
  }
  const auto [first, second] = rows_[*number];
  if (second == kOnlyOne) return first;
  throw Refusal({}, {formatted("items {} and {} are both called ",
                               labels_.index_of(first) + labels_.first_number,
                               labels_.index_of(second) + labels_.first_number),
                     name.quote(), "; give each its own name"});
}

std::vector<std::size_t> RowFinder::find_all(Cell names) const {
  std::vector<std::size_t> found;
  const bool is_list = names.type == DataType::kList;
  for (std::string_view rest = names.empty() ? "" : names.text; !rest.empty();) {
    const std::size_t end = is_list             ? rest.find(Cell::kEndOfEntry)
                            : names_.find(rest) ? rest.size()
                                                : rest.find_first_of(";|");
    const std::string_view name = take_before(end, rest);
    if (trimmed(name).empty()) continue;
    found.push_back(find_or_left_out({is_list ? DataType::kText : names.type, name}));
  }
  return found;
}

std::vector<std::size_t> RowFinder::find_all(const Value& names) const {
  std::vector<std::size_t> found = find_all(names.cell());
  for (const Value& name : names.parts) found.push_back(find_or_left_out(name.cell()));
  return found;
}

// An index of a million names misses the cache at each one. Two small sieves of hashes leave only
// the few names that share a hash with another.
void note_repeated_name(const Labels& labels, Notes& notes) {
  const std::vector<std::string>& names = labels.names;
  const std::size_t bits = 16 * std::bit_ceil(names.size());
  std::vector<bool> once(bits);
  std::vector<bool> twice(bits);
  std::vector<std::size_t> hashes;
  reserve_large(hashes, names.size());
  for (const std::string& name : names)
    hashes.push_back(std::hash<std::string>{}(name) & (bits - 1));
  for (const std::size_t hash : hashes) (once[hash] ? twice : once)[hash] = true;
  NameIndex seen;
  for (std::size_t row = 0; row < names.size(); ++row) {
    const std::size_t before = seen.size();
    if (!twice[hashes[row]] || names[row].empty() || seen.add(names[row]) == before) continue;
    const auto first = std::find(names.begin(), names.end(), names[row]) - names.begin();
    return notes.push_back(
        {formatted("items {} and {} are both called ", labels.index_of(first) + labels.first_number,
                   labels.index_of(row) + labels.first_number),
         Quote{names[row]}, "; each counts as an item of its own"});
  }
}

}  // namespace ration
