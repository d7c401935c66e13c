#include "render/answer.hpp"

#include <cctype>

#include "platform/pages.hpp"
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

/// A benchmark file has no table of its own.
Table table_of(const Sheet& sheet) {
  const Labels& labels = sheet.labels;
  Table table(sheet.source, Origin::kJson);
  table.titles = {Title::of("name"), Title::of("value")};
  for (const BudgetLabel& budget : labels.budgets) table.titles.push_back(Title::of(budget.column));
  for (std::size_t row = 0; row < sheet.rows(); ++row) {
    table.add(row, 0, {DataType::kText, labels.name(row)});
    table.add(row, 1, {DataType::kNumber, to_shortest({sheet.value(row), labels.value_places})});
    for (std::size_t at = 0; at < labels.budgets.size(); ++at) {
      table.add(row, 2 + at,
                {DataType::kNumber, to_shortest({sheet.cost(row, at), labels.budgets[at].places})});
    }
  }
  return table;
}

/// `marks` has a number for each row, or -1 for an empty cell.
std::string write_marked(const Sheet& sheet, std::string title, const std::vector<Amount>& marks) {
  const auto own = sheet.table ? sheet.table : std::make_shared<Table>(table_of(sheet));
  const Table& table = *own;
  // Excel splits at semicolons just where decimals have commas.
  const char separator = table.separator == ';' || sheet.mark == DecimalMark::kComma ? ';' : ',';
  if (marks.size() * table.titles.size() > table.text_bytes() + kMostEmptyCells) {
    refuse_option("output",
                  {"the table passes the limit of 2^26 empty cells; delete its stray columns"});
  }
  std::string csv;
  reserve_large(csv, table.text_bytes() + 4 * marks.size() + 64);
  csv += kByteOrderMark;
  const auto has_title = [&](const Title& other) { return other.plain == title; };
  while (std::any_of(table.titles.begin(), table.titles.end(), has_title)) title += " (new)";
  for (const Title& other : table.titles) append_cell(csv, other.text, separator);
  csv += title + "\r\n";
  for (std::size_t row = 0; row < marks.size(); ++row) {
    for (std::size_t column = 0; column < table.titles.size(); ++column) {
      const Cell cell = table.cell(row, column);
      cell.type == DataType::kList ? append_cell(csv, cell.content(), separator)
                                   : append_cell(csv, cell.text, separator);
    }
    if (marks[row] >= 0) append_shortest(csv, {marks[row]});
    csv += "\r\n";
  }
  return csv;
}

}  // namespace

std::optional<std::string> marked_rows(const Answer& answer) {
  if (const auto* jobs = std::get_if<SequenceAnswer>(&answer)) {
    std::vector<Amount> positions(jobs->sheet.rows(), -1);
    Amount position = 0;
    for (const ScheduledJob& job : jobs->result.plan) positions[job.index] = ++position;
    return write_marked(jobs->sheet, "position", positions);
  }
  const auto* pack = std::get_if<PackAnswer>(&answer);
  if (pack == nullptr || !pack->result.objective) return std::nullopt;
  std::vector<Amount> copies(pack->sheet.rows());
  for (const Choice& choice : pack->result.plan) copies[choice.index] = choice.count;
  return write_marked(pack->sheet, "taken", copies);
}

}  // namespace ration
