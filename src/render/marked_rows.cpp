#include "render/marked_rows.hpp"

#include <cctype>

#include "platform/pages.hpp"
#include "render/answer.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t kMostEmptyCells = std::size_t{1} << 26;

bool could_be_formula(std::string_view cell) {
  if (cell.empty() || std::isalnum(static_cast<unsigned char>(cell.front())) != 0) return false;
  const char32_t first = first_character(cell).code;
  if (std::u32string_view(U"=+-@＝＋－＠").find(first) == std::u32string_view::npos) return false;
  const auto is_number = [&](DecimalMark mark) {
    return read_quantity(cell, mark).reading.outcome != Reading::Outcome::kNotANumber;
  };
  return !is_number(DecimalMark::kPoint) && !is_number(DecimalMark::kComma);
}

void append_cell(std::string& csv, std::string_view cell, char separator) {
  const bool is_formula = could_be_formula(cell);
  // Other separators are quoted too: a reader that splits at them must not find a formula.
  const bool needs_quotes = std::any_of(cell.begin(), cell.end(), [](char byte) {
    constexpr std::uint64_t kSpecial =
        1ULL << ',' | 1ULL << ';' | 1ULL << '"' | 1ULL << '\n' | 1ULL << '\t';
    return static_cast<unsigned char>(byte) < 64 && ((kSpecial >> byte) & 1U) != 0;
  });
  if (needs_quotes || is_formula) {
    csv += is_formula ? "\"'" : "\"";
    for (const char byte : cell) csv.append(byte == '"' ? 2 : 1, byte);
    csv += '"';
  } else {
    csv += cell;
  }
  csv += separator;
}

std::string as_csv(const MarkedRows& rows) {
  const auto& [sheet, table, titles, marks, slots] = rows;
  // Excel splits at semicolons just where decimals have commas.
  const char separator = table.separator == ';' || sheet.mark == DecimalMark::kComma ? ';' : ',';
  if (std::uint64_t{marks.size()} * table.titles.size() > table.text_bytes() + kMostEmptyCells) {
    refuse_option("output",
                  {"the table passes the limit of 2^26 empty cells; delete its stray columns"});
  }
  std::string csv;
  reserve_large(csv, table.text_bytes() + 4 * marks.size() + 64);
  csv += kByteOrderMark;
  for (const Title& other : table.titles) append_cell(csv, other.text, separator);
  csv += joined(titles, {&separator, 1}) + "\r\n";
  for (std::size_t row = 0; row < marks.size(); ++row) {
    for (std::size_t column = 0; column < table.titles.size(); ++column) {
      const Cell cell = table.cell(row, column);
      cell.type == DataType::kList ? append_cell(csv, cell.content(), separator)
                                   : append_cell(csv, cell.text, separator);
    }
    if (marks[row] >= 0) append_shortest(csv, {marks[row]});
    if (!slots.empty()) {
      append_cell(csv += separator, slots[row], separator);
      csv.pop_back();
    }
    csv += "\r\n";
  }
  return csv;
}

void add_title(std::string title, MarkedRows& rows) {
  const auto has_it = [&](const Title& other) { return other.plain == title; };
  while (std::any_of(rows.table.titles.begin(), rows.table.titles.end(), has_it)) title += " (new)";
  rows.titles.push_back(std::move(title));
}

void mark_choices(const RulesResult& result, MarkedRows& rows) {
  add_title("taken", rows);
  rows.marks.assign(rows.sheet.rows(), 0);
  for (const Choice& choice : result.plan) rows.marks[choice.index] = choice.count;
  if (rows.sheet.labels.slots.empty()) return;
  add_title("slot", rows);
  rows.slots.resize(rows.marks.size());
  for (const auto& [index, count, slot] : result.placements) {
    std::string& cell = rows.slots[index];
    cell.append(cell.empty() ? "" : "; ")
        .append(count < rows.marks[index] ? formatted("{} in ", count) : "");
    cell += rows.sheet.labels.slots[slot];
  }
}

/// A spreadsheet would make 7 of a code such as 007, and 1200 of 12E2.
bool looks_like_a_code(std::string_view text) {
  const bool has_leading_zero =
      text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
  const bool has_bare_exponent = text.find_first_of("eE") != std::string::npos &&
                                 text.find_first_of(".,+-") == std::string::npos;
  return has_leading_zero || has_bare_exponent || text.starts_with('+');
}

}  // namespace

std::optional<Quantity> number_in_cell(const Table& table, std::size_t row, std::size_t column,
                                       DecimalMark mark) {
  const Cell cell = table.cell(row, column);
  if (cell.type != DataType::kNumber &&
      (table.origin != Origin::kText || looks_like_a_code(cell.text)))
    return std::nullopt;
  const Quantity quantity = table.quantity(row, column, mark);
  const bool is_plain = quantity.reading.outcome == Reading::Outcome::kNumber &&
                        quantity.unit != unit::kDash && !unit::is_time(quantity.unit);
  return is_plain ? std::optional(quantity) : std::nullopt;
}

std::optional<std::string> marked_rows(const Answer& answer, std::string_view path) {
  const auto* jobs = std::get_if<SequenceAnswer>(&answer);
  const auto* pack = std::get_if<PackAnswer>(&answer);
  if (jobs == nullptr && (pack == nullptr || !pack->result.objective)) return std::nullopt;
  const Sheet& sheet = jobs != nullptr ? jobs->sheet : pack->sheet;
  const auto table = sheet.table ? sheet.table : std::make_shared<Table>(as_table(sheet));
  MarkedRows rows{sheet, *table, {}, {}, {}};
  if (jobs != nullptr) {
    add_title("position", rows);
    rows.marks.assign(sheet.rows(), -1);
    Amount position = 0;
    for (const ScheduledJob& job : jobs->result.plan) rows.marks[job.index] = ++position;
  } else {
    mark_choices(pack->result, rows);
  }
  return folded(path).ends_with(".xlsx") ? as_workbook(rows, pack) : as_csv(rows);
}

}  // namespace ration
