#include "sheet/name_column.hpp"

#include "sheet/rule_columns.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kRowsSampled = 100;

/// How well a column would name the rows, from the worst to the best.
enum class Fitness {
  kNone,
  kNumbers,
  kRepeatedText,
  kTextLikeARule,
  kIdentifiers,
  kText,
  kTitledText
};

Fitness fitness_of(const Table& table, std::size_t column) {
  const std::string& title = table.titles[column].plain;
  const bool is_like_a_rule = !rule_suggested_by(table.titles[column]).empty();
  const std::size_t rows = std::min(table.rows(), kRowsSampled);
  NameIndex seen;
  std::size_t filled = 0;
  std::size_t texts = 0;
  for (std::size_t row = 0; row < rows; ++row) {
    const Cell cell = table.cell(row, column);
    if (cell.type == DataType::kError) return Fitness::kNone;
    if (cell.empty()) continue;
    ++filled;
    seen.add(cell.text);
    const auto is_word = [&](DecimalMark mark) {
      return cell.quantity(mark).reading.outcome == Reading::Outcome::kNotANumber;
    };
    if (cell.type != DataType::kText || cell.is_gap_word() || (is_like_a_rule && cell.truth()))
      continue;
    texts += is_word(DecimalMark::kPoint) && is_word(DecimalMark::kComma) ? 1 : 0;
  }
  const bool is_distinct = seen.size() == filled;
  // "Stock" may be how many there are, or a share's ticker.
  if (is_like_a_rule)
    return is_distinct && 2 * texts > rows ? Fitness::kTextLikeARule : Fitness::kNone;
  if (2 * texts > rows) {
    if (title.ends_with("name")) return Fitness::kTitledText;
    return is_distinct ? Fitness::kText : Fitness::kRepeatedText;
  }
  if (2 * filled <= rows || !is_distinct || title.empty()) return Fitness::kNone;
  return is_listed(title, "id # no no. nr code sku key 번호 ") ? Fitness::kIdentifiers
                                                               : Fitness::kNumbers;
}

bool holds(const Table& table, std::size_t column, std::string_view names) {
  std::string room;
  const std::string whole = folded(trimmed(names));
  const std::size_t end = names.find_first_of(";|\xFF");
  const std::string first = folded(as_whole_number(trimmed(names.substr(0, end)), room));
  for (std::size_t row = 0; row < table.rows(); ++row) {
    const std::string own = folded(as_whole_number(table.cell(row, column).text, room));
    if (own == whole || own == first) return true;
  }
  return false;
}

}  // namespace

std::optional<std::size_t> find_name_column(const Table& table, Roles& roles,
                                            std::string_view referred) {
  if (roles.is_stated("name")) return roles.find({"name"});
  std::optional<std::size_t> first_free;
  for (std::size_t column = table.titles.size(); column-- > 0;) {
    if (!table.titles[column].text.empty() && !roles.is_used(column)) first_free = column;
  }
  // pandas and R leave the title of their row names empty.
  const bool has_row_names = table.is_sheet() && table.titles.front().text.empty();
  if (!first_free && !has_row_names) return std::nullopt;
  for (const char* usual : {"name", "item", "job", "project", "이름", "항목"}) {
    const auto column = find_column(table, {usual});
    if (!column) continue;
    roles.assign("name", *column, table.titles[*column].plain != "name");
    return column;
  }
  std::optional<std::size_t> best;
  Fitness best_fitness = Fitness::kNone;
  for (std::size_t column = 0; column < table.titles.size(); ++column) {
    if (roles.is_used(column) || (column > 0 && table.titles[column].text.empty())) continue;
    const Fitness fitness = fitness_of(table, column);
    if (fitness == Fitness::kNumbers && column != first_free) continue;
    if (fitness > best_fitness) best = column;
    best_fitness = std::max(best_fitness, fitness);
  }
  // Rules that speak of rows by the first free column, such as an id, say that it names them.
  if (first_free && best != first_free && !referred.empty() &&
      holds(table, *first_free, referred) && !(best && holds(table, *best, referred))) {
    best = first_free;
  }
  if (best) roles.assign("name", *best, true);
  return best;
}

}  // namespace ration
