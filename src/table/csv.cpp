// Separated values as spreadsheets write them: quoted cells may hold separators, doubled quotes and
// line breaks.
#include "table/readers.hpp"

#include <bit>
#include <cstring>

#include "text/unicode.hpp"

namespace ration {
namespace {

class CsvReader {
 public:
  CsvReader(const Text& text, std::size_t offset, char separator)
      : text_(text), rest_(std::string_view(text.content).substr(offset)), separator_(separator) {}

  [[nodiscard]] bool has_ended() const { return rest_.empty(); }
  [[nodiscard]] std::size_t offset() const { return text_.content.size() - rest_.size(); }

  /// Calls `on_cell(column, raw, is_quoted)`, with a view that lacks quotes and outer white space.
  template <class OnCell>
  void read_row(OnCell on_cell) {
    for (std::size_t column = 0;; ++column) {
      if (column == kMaxColumns) text_.fail(rest_, "the row passes the limit of 65,536 cells");
      std::size_t end = cell_end(0);
      std::string_view raw = trimmed(rest_.substr(0, end));
      const bool is_quoted = raw.starts_with('"') && take_quoted(raw, end);
      on_cell(column, raw, is_quoted);
      const bool has_more = end < rest_.size() && rest_[end] == separator_;
      rest_.remove_prefix(std::min(end + 1, rest_.size()));
      if (!has_more) return;
    }
  }

 private:
  /// Eight bytes at a time, as a loop over single ones mispredicts the end of most cells.
  [[nodiscard]] std::size_t cell_end(std::size_t from) const {
    constexpr std::uint64_t kOnes = 0x0101'0101'0101'0101;
    for (; std::endian::native == std::endian::little && from + 8 <= rest_.size(); from += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, rest_.data() + from, sizeof bytes);
      const auto first_equal_to = [bytes](char wanted) {
        const std::uint64_t differences = bytes ^ (kOnes * static_cast<unsigned char>(wanted));
        return (differences - kOnes) & ~differences & (kOnes << 7U);
      };
      const std::uint64_t ends = first_equal_to(separator_) | first_equal_to('\n');
      if (ends != 0) return from + static_cast<std::size_t>(std::countr_zero(ends)) / 8;
    }
    while (from < rest_.size() && rest_[from] != separator_ && rest_[from] != '\n') ++from;
    return from;
  }

  /// Returns false for typed text, such as: "Big" box
  bool take_quoted(std::string_view& raw, std::size_t& end) const {
    const auto open = static_cast<std::size_t>(raw.data() - rest_.data());
    std::size_t close = rest_.find('"', open + 1);
    while (close != std::string::npos && rest_.substr(close).starts_with("\"\"")) {
      close = rest_.find('"', close + 2);
    }
    if (close == std::string::npos) text_.fail(raw, "this quote is never closed");
    const std::size_t quoted_end = cell_end(close + 1);
    if (!trimmed(rest_.substr(close + 1, quoted_end - close - 1)).empty()) {
      if (close >= end) text_.fail(raw, "the cell that this quote opens does not end with a quote");
      return false;
    }
    raw = trimmed(rest_.substr(open + 1, close - open - 1));
    end = quoted_end;
    return true;
  }

  const Text& text_;
  std::string_view rest_;
  char separator_;
};

/// A cell is found again by reading its row again. One that the row lacks is at the row's end.
Table table_over(const std::shared_ptr<const Text>& text, char separator) {
  const auto locate = [&own = *text, separator](std::size_t offset, std::size_t wanted) {
    std::string_view found;
    CsvReader(own, offset, separator).read_row([&](std::size_t column, std::string_view raw, bool) {
      if (column <= wanted) found = column == wanted ? raw : raw.substr(raw.size());
    });
    return own.position_of(found);
  };
  Table table(text->name, Origin::kText, {text, &text->content}, locate);
  table.separator = separator;
  return table;
}

[[gnu::flatten]] void read_rows(const Text& text, std::size_t offset, std::size_t most_rows,
                                Table& table) {
  for (CsvReader reader(text, offset, table.separator);
       !reader.has_ended() && table.rows() < most_rows;) {
    reader.read_row(
        [&, mark = reader.offset()](std::size_t column, std::string_view raw, bool is_quoted) {
          if (is_quoted && raw.find('"') != std::string::npos) {
            table.add(mark, column, {DataType::kText, unquoted(raw)});
          } else if (!raw.empty()) {
            table.add(mark, column, Cell::of_shown(raw));
          }
        });
  }
}

/// The separators to try, and where the rows begin: after Excel's `sep=;` line, if it is there.
std::pair<std::string, std::size_t> separators_of(std::string_view content) {
  const std::string_view line = content.substr(0, content.find('\n'));
  const std::size_t at = line.starts_with('"') ? 1 : 0;
  if (line.size() < at + 5 || folded(line.substr(at, 4)) != "sep=") return {",;\t|", 0};
  return {std::string(1, line[at + 4]), line.size()};
}

}  // namespace

Table read_csv(const std::shared_ptr<const Text>& text, ColumnWishes wishes) {
  const std::string& content = text->content;
  const auto [separators, start] = separators_of(content);
  Table likeliest = table_over(text, separators.front());
  HeaderGuess best;
  for (const char separator : separators) {
    Table head = table_over(text, separator);
    try {
      read_rows(*text, start, kMaxTitleRows + 1, head);
    } catch (const InputError&) {  // The quotes make no sense with this separator, from here on.
    }
    // Decimal commas split the rows of a file with semicolons too, but not its header.
    const HeaderGuess guess = guess_header(head, wishes);
    if (guess.score > best.score || (guess.score == best.score && guess.row < best.row)) {
      best = guess;
      likeliest = std::move(head);
    }
    if (best.score.first == wishes.size()) break;
  }
  if (likeliest.rows() > 0 && !meets_required(likeliest.as_titles(best.row), wishes)) {
    return with_header(std::move(likeliest), wishes);
  }
  Table table = table_over(text, likeliest.separator);
  if (likeliest.rows() > 0) {
    const auto lines = static_cast<std::size_t>(std::count(content.begin(), content.end(), '\n'));
    const std::size_t width = likeliest.as_titles(best.row).size();
    table.reserve(std::min(lines, content.size() / (2 * width)) + 1, width);
  }
  read_rows(*text, start, SIZE_MAX, table);
  return with_header(std::move(table), wishes);
}

std::string unquoted(std::string_view inside) {
  std::string text;
  for (std::size_t at = 0; at < inside.size(); ++at) {
    text += inside[at];
    if (inside[at] == '"') ++at;
  }
  return text;
}

}  // namespace ration
