#include "table/header.hpp"

#include <algorithm>
#include <utility>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxTitleRows = 100;
constexpr std::size_t kMaxTitleBytes = 400;
constexpr std::size_t kColumnsListed = 12;

/// "Cost (EUR)" also answers to "cost".
bool goes_by(const Cell& cell, const std::string& name, bool unit_allowed) {
  if (cell.raw.size() > kMaxTitleBytes) return false;
  const std::string title = folded(cell.content());
  const std::size_t unit = unit_allowed ? title.find_first_of("([") : std::string::npos;
  return trimmed(std::string_view(title).substr(0, unit)) == name;
}

/// Takes Excel's `sep=;` line off the text, if it is there. Returns the separators to try.
std::string take_separators(std::string_view& rest) {
  const std::string_view line = rest.substr(0, rest.find('\n'));
  const std::size_t at = line.starts_with('"') ? 1 : 0;
  if (line.size() < at + 5 || folded(line.substr(at, 4)) != "sep=") return ",;\t|";
  rest.remove_prefix(line.size());
  return {line[at + 4]};
}

bool next_row_if_well_formed(CsvReader& reader, Row& row) {
  try {
    return reader.next(row);
  } catch (const InputError&) {
    return false;  // The quotes make no sense with this separator.
  }
}

}  // namespace

Header::Header(const Text& text, const std::vector<ColumnWish>& required)
    : text_(text), body_(text, text.content, ',') {
  std::string_view rest = text.content;
  Row likeliest;
  std::pair<std::size_t, std::size_t> best_score{0, 0};
  for (const char separator : text.origin == Origin::kText ? take_separators(rest) : ",") {
    body_ = CsvReader(text, rest, separator);
    for (std::size_t row = 0; row <= kMaxTitleRows && next_row_if_well_formed(body_, cells_);
         ++row) {
      const auto found = static_cast<std::size_t>(
          std::count_if(required.begin(), required.end(),
                        [&](const ColumnWish& wish) { return !matches(wish).empty(); }));
      offset_ = body_.row_offset();
      if (found == required.size()) return;
      const std::pair score{found, std::min(cells_.size(), required.size())};
      if (score > best_score) {
        best_score = score;
        likeliest = cells_;
      }
    }
  }
  cells_ = likeliest;
  refuse(required);
}

std::vector<std::size_t> Header::matches(const ColumnWish& wish) const {
  std::vector<std::size_t> columns;
  const auto collect = [&](const std::string& name, bool unit_allowed) {
    const std::string wanted = folded(trimmed(name));
    for (std::size_t column = 0; column < cells_.size(); ++column) {
      if (goes_by(cells_[column], wanted, unit_allowed)) columns.push_back(column);
    }
  };
  collect(wish.names.front(), false);
  if (columns.empty()) collect(wish.names.front(), true);
  if (!columns.empty()) return columns;
  for (std::size_t i = 1; i < wish.names.size(); ++i) collect(wish.names[i], true);
  return columns;
}

std::optional<std::size_t> Header::find(const ColumnWish& wish) const {
  const std::vector<std::size_t> columns = matches(wish);
  if (columns.empty()) return std::nullopt;
  if (columns.size() > 1) {
    const std::string first = cells_[columns[0]].content();
    const std::string second = cells_[columns[1]].content();
    const bool can_pick = !wish.option.empty() && folded(first) != folded(second);
    text_.fail(
        cells_[columns[1]].raw,
        formatted("both {} and {} could be the {} column; {}", in_quotes(first), in_quotes(second),
                  wish.names.front(), can_pick ? "pick one with " + wish.option : "rename one"));
  }
  return columns.front();
}

void Header::note_guesses(const std::vector<ColumnRole>& roles, Notes& notes) const {
  std::vector<std::string> guesses;
  for (const auto& [column, role] : roles) {
    if (!column || goes_by(cells_[*column], role, false)) continue;
    guesses.push_back(formatted("{} as the {}", in_quotes(cells_[*column].content()), role));
  }
  if (!guesses.empty()) notes.push_back("using " + joined(guesses, ", "));
}

std::size_t Header::most_rows() const {
  const std::string& content = text_.content;
  const auto lines = static_cast<std::size_t>(std::count(content.begin(), content.end(), '\n'));
  return std::min(lines, content.size() / 4);
}

bool Header::next(Row& row) {
  if (!body_.next(row)) return false;
  // In a workbook, a cell to the right of the table is a remark, not a split cell.
  while (text_.origin == Origin::kWorkbook && row.size() > cells_.size()) {
    row.resize(cells_.size());
    while (!row.empty() && row.back().raw.empty()) row.pop_back();
    if (row.empty() && !body_.next(row)) return false;
  }
  if (row.size() > cells_.size()) {
    text_.fail(row.back().raw,
               formatted("{} has no column: the row has {} cells and the header {}; put quotes "
                         "around a cell that contains the separator",
                         in_quotes(row.back().raw), row.size(), cells_.size()));
  }
  const std::string_view last = row.back().raw;
  row.resize(cells_.size(), Cell{last.substr(last.size())});
  return true;
}

void Header::refuse(const std::vector<ColumnWish>& required) const {
  if (cells_.empty()) {
    Row row;
    CsvReader(text_, text_.content, ',').next(row);  // Throws if an open quote hid the header.
    text_.fail(text_.end(), "the file is empty; a table begins with a header row");
  }
  std::vector<std::string> titles;
  for (const Cell& cell : cells_) {
    if (!cell.raw.empty() && titles.size() < kColumnsListed) titles.push_back(in_quotes(cell.raw));
  }
  const auto missing = std::find_if(required.begin(), required.end(),
                                    [&](const ColumnWish& wish) { return matches(wish).empty(); });
  std::vector<std::string> contents;
  for (const Cell& cell : cells_) contents.push_back(cell.content());
  if (const std::string near = nearest_name(missing->names.front(), contents);
      missing->names.size() == 1 && !near.empty()) {
    text_.fail(cells_.front().raw, formatted("there is no column {}; did you mean {}?",
                                             in_quotes(missing->names.front()), in_quotes(near)));
  }
  text_.fail(cells_.front().raw,
             formatted("there is no column {} among {}; add it to the header row{}",
                       in_quotes(missing->names.front()), joined(titles, ", "),
                       missing->option.empty() ? "" : ", or pick another with " + missing->option));
}

}  // namespace ration
