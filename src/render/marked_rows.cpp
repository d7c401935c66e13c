#include "render/marked_rows.hpp"

#include <cctype>
#include <cstdint>

#include "table/csv.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool could_be_formula(std::string_view cell) {
  if (cell.empty() || std::isalnum(static_cast<unsigned char>(cell.front())) != 0) return false;
  const char32_t first = first_character(cell).code;
  if (std::u32string_view(U"=+-@＝＋－＠").find(first) == std::u32string_view::npos) return false;
  const auto is_number = [&](DecimalMark mark) {
    return read_decimal(cell, mark).outcome != Reading::Outcome::kNotANumber;
  };
  return !is_number(DecimalMark::kPoint) && !is_number(DecimalMark::kComma);
}

void append_cell(std::string& csv, const Cell& cell, char separator) {
  const bool is_formula = could_be_formula(cell.raw);
  // Other separators are quoted too: a reader that splits at them must not find a formula.
  const bool needs_quotes = std::any_of(cell.raw.begin(), cell.raw.end(), [](char byte) {
    constexpr std::uint64_t kSpecial =
        1ULL << ',' | 1ULL << ';' | 1ULL << '"' | 1ULL << '\n' | 1ULL << '\t';
    return static_cast<unsigned char>(byte) < 64 && ((kSpecial >> byte) & 1U) != 0;
  });
  if (needs_quotes || is_formula) {
    append_quoted(csv, (is_formula ? "'" : "") + cell.content());
  } else {
    csv += cell.raw;
  }
  csv += separator;
}

/// A benchmark file has no table of its own.
Text table_of(const Sheet& sheet) {
  Text text{"", "name,value"};
  const std::vector<BudgetLabel>& budgets = sheet.labels.budgets;
  for (const BudgetLabel& budget : budgets) text.content += "," + budget.column;
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    const Item plain = sheet.rules ? Item{} : sheet.problem.items[row];
    const RuledItem item =
        sheet.rules ? sheet.rules->items[row] : RuledItem{plain.value, {plain.cost}};
    text.content +=
        '\n' + sheet.labels.name(row) + ',' + to_shortest({item.value, sheet.labels.value_places});
    for (std::size_t at = 0; at < budgets.size(); ++at) {
      append_shortest(text.content += ',', {item.costs[at], budgets[at].places});
    }
  }
  return text;
}

std::string write_marked(const Text& text, const TableLayout& layout, std::string title,
                         std::span<const Amount> marks, bool blank_if_zero) {
  // Excel splits at semicolons just where decimals have commas.
  const char separator = layout.separator == ';' || layout.mark == DecimalMark::kComma ? ';' : ',';
  CsvReader reader(text, std::string_view(text.content).substr(layout.header_offset),
                   layout.separator);
  std::string csv(kByteOrderMark);
  csv.reserve(text.content.size() + 4 * marks.size() + 64);
  Row row;
  reader.next(row);
  const auto has_title = [&](const Cell& cell) { return folded(cell.raw) == title; };
  while (std::any_of(row.begin(), row.end(), has_title)) title += " (new)";
  const std::size_t width = row.size();
  for (const Cell& cell : row) append_cell(csv, cell, separator);
  csv += title + "\r\n";
  for (std::size_t index = 0; index < marks.size() && reader.next(row);) {
    row.resize(width);
    if (std::all_of(row.begin(), row.end(), [](const Cell& cell) { return cell.raw.empty(); }))
      continue;
    for (const Cell& cell : row) append_cell(csv, cell, separator);
    if (marks[index] != 0 || !blank_if_zero) append_shortest(csv, {marks[index]});
    csv += "\r\n";
    ++index;
  }
  return csv;
}

}  // namespace

std::string marked_rows(const Text& text, const Sheet& sheet, std::string title,
                        std::span<const Amount> marks, bool blank_if_zero) {
  if (sheet.layout)
    return write_marked(text, *sheet.layout, std::move(title), marks, blank_if_zero);
  return write_marked(table_of(sheet), {0, ',', DecimalMark::kPoint}, std::move(title), marks,
                      blank_if_zero);
}

}  // namespace ration
