#include "table/csv.hpp"

#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxColumns = 1 << 16;

}  // namespace

std::string Cell::content() const {
  if (!quoted) return std::string(raw);
  std::string text;
  for (std::size_t i = 0; i < raw.size(); ++i) {
    text += raw[i];
    if (raw[i] == '"') ++i;
  }
  return text;
}

void append_quoted(std::string& csv, std::string_view text) {
  csv += '"';
  for (const char byte : text) csv.append(byte == '"' ? 2 : 1, byte);
  csv += '"';
}

bool CsvReader::next(Row& row) {
  row.clear();
  while (row.empty() && !rest_.empty()) {
    row_offset_ = static_cast<std::size_t>(rest_.data() - text_->content.data());
    for (bool more = true; more;) {
      if (row.size() == kMaxColumns) text_->fail(rest_, "the row passes the limit of 65,536 cells");
      row.push_back(read_cell());
      more = rest_.starts_with(separator_);
      if (!rest_.empty()) rest_.remove_prefix(1);
    }
    while (!row.empty() && row.back().raw.empty()) row.pop_back();
  }
  return !row.empty();
}

std::size_t CsvReader::cell_end(std::size_t from) const {
  while (from < rest_.size() && rest_[from] != separator_ && rest_[from] != '\n') ++from;
  return from;
}

Cell CsvReader::read_cell() {
  std::size_t end = cell_end(0);
  Cell cell{trimmed(rest_.substr(0, end))};
  if (cell.raw.starts_with('"')) {
    const auto open = static_cast<std::size_t>(cell.raw.data() - rest_.data());
    std::size_t close = rest_.find('"', open + 1);
    while (close != std::string::npos && rest_.substr(close).starts_with("\"\"")) {
      close = rest_.find('"', close + 2);
    }
    if (close == std::string::npos) text_->fail(cell.raw, "this quote is never closed");
    const std::size_t quoted_end = cell_end(close + 1);
    if (trimmed(rest_.substr(close + 1, quoted_end - close - 1)).empty()) {
      cell = {trimmed(rest_.substr(open + 1, close - open - 1)), true};
      end = quoted_end;
    } else if (close >= end) {  // Otherwise it is typed text, such as: "Big" box
      text_->fail(cell.raw, "the cell that this quote opens does not end with a quote");
    }
  }
  rest_.remove_prefix(end);
  return cell;
}

}  // namespace ration
