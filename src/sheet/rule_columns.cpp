#include "sheet/rule_columns.hpp"

#include <utility>

#include "sheet/row_finder.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

const std::vector<std::string>& rule_names() {
  static const std::vector<std::string> names{"min", "max", "group", "needs"};
  return names;
}

bool is_among(std::span<const std::size_t> columns, std::size_t column) {
  return std::find(columns.begin(), columns.end(), column) != columns.end();
}

}  // namespace

std::optional<Amount> read_count(std::string_view typed, DecimalMark mark) {
  const auto [outcome, number] = read_decimal(typed, mark);
  if (outcome == Reading::Outcome::kNumber && number.places == 0 && number.digits >= 0) {
    return number.digits;
  }
  const std::string word = folded(trimmed(typed));
  if (word == "unlimited" || word == "inf" || word == "∞") return kUnlimited;
  return std::nullopt;
}

RuleColumns::RuleColumns(const Text& text, const Header& header, std::span<const std::size_t> taken,
                         bool allowed)
    : text_(text) {
  for (std::size_t which = 0; which < columns_.size(); ++which) {
    const auto column = header.find({{rule_names()[which]}});
    if (!column || is_among(taken, *column)) continue;
    columns_[which].index = column;
    if (allowed) continue;
    text.fail(header.cells()[*column].raw,
              formatted("the column {} states a rule that this command cannot keep; rename the "
                        "column to solve without the rule",
                        in_quotes(rule_names()[which])));
  }
}

bool RuleColumns::has(std::size_t column) const {
  return std::any_of(columns_.begin(), columns_.end(),
                     [&](const Column& own) { return own.index == column; });
}

bool RuleColumns::go_beyond_copies() const {
  const auto is_filled = [&](Which which) {
    const std::vector<Cell>& cells = columns_[which].cells;
    return std::any_of(cells.begin(), cells.end(),
                       [](const Cell& cell) { return !cell.raw.empty(); });
  };
  return is_filled(kMin) || is_filled(kGroup) || is_filled(kNeeds);
}

void RuleColumns::note_near_miss(const Header& header, std::span<const std::size_t> taken,
                                 Notes& notes) const {
  for (std::size_t column = 0; column < header.cells().size(); ++column) {
    if (has(column) || is_among(taken, column)) continue;
    const std::string title = header.cells()[column].content();
    const std::string plain = folded(title);
    for (const std::string& rule : rule_names()) {
      const bool is_slip = rule.size() > 3 && nearest_name(title, {rule}) == rule;
      if (!is_slip && !plain.starts_with(rule + " ") && plain != rule + "imum") continue;
      notes.push_back(formatted("the column {} is ignored; to make it a rule, call it {}",
                                in_quotes(title), in_quotes(rule)));
    }
  }
}

void RuleColumns::collect(const Row& row) {
  for (Column& column : columns_) {
    if (column.index) column.cells.push_back(row[*column.index]);
  }
}

std::optional<Amount> RuleColumns::count_in(Which which, std::size_t row, DecimalMark mark) const {
  if (!columns_[which].index || columns_[which].cells[row].raw.empty()) return std::nullopt;
  const std::string_view cell = columns_[which].cells[row].raw;
  const auto count = read_count(cell, text_.is_stored_number(cell) ? DecimalMark::kPoint : mark);
  if (count && (which == kMax || count != kUnlimited)) return count;
  text_.fail(cell, formatted("{} {} is not a whole number from 0{}", rule_names()[which],
                             in_quotes(cell), which == kMax ? ", nor \"unlimited\"" : ""));
}

Between RuleColumns::copies(std::size_t row, DecimalMark mark) const {
  const Amount min = count_in(kMin, row, mark).value_or(0);
  return {min, count_in(kMax, row, mark).value_or(std::max<Amount>(min, 1))};
}

void RuleColumns::add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const {
  NameIndex groups;
  NameIndex loosely;
  bool has_twins = false;
  for (std::size_t row = 0; row < problem.items.size(); ++row) {
    const std::string name = columns_[kGroup].cells[row].content();
    if (name.empty()) continue;
    if ((problem.items[row].group = groups.add(name)) < labels.groups.size()) continue;
    labels.groups.push_back(name);
    const std::uint32_t twin = loosely.add(folded(name));
    if (loosely.size() == groups.size() || std::exchange(has_twins, true)) continue;
    notes.push_back(formatted("{} and {} count as two groups; spell them alike if they are one",
                              in_quotes(groups[twin]), in_quotes(name)));
  }
  problem.groups.assign(groups.size(), {0, 1});
}

void RuleColumns::add_groups_and_needs(RulesProblem& problem, Labels& labels, Notes& notes) const {
  if (columns_[kGroup].index) add_groups(problem, labels, notes);
  if (!columns_[kNeeds].index) return;
  const RowFinder finder(labels, problem.items.size());
  for (std::size_t row = 0; row < problem.items.size(); ++row) {
    const Cell& cell = columns_[kNeeds].cells[row];
    const std::string names = cell.content();
    for (std::string_view rest = names; !rest.empty();) {
      const std::string_view name =
          finder.has(rest) ? rest : rest.substr(0, rest.find_first_of(";|"));
      rest.remove_prefix(std::min(name.size() + 1, rest.size()));
      if (trimmed(name).empty()) continue;
      problem.items[row].needs.push_back(
          finder.find(trimmed(name), [&] { return text_.position_of(cell.raw); }));
    }
  }
}

}  // namespace ration
