#include "sheet/rule_columns.hpp"

#include <utility>

#include "sheet/row_finder.hpp"
#include "table/header.hpp"
#include "text/unicode.hpp"

namespace ration {

RuleColumns::RuleColumns(const Table& table, std::span<const NumberColumn> taken, bool allowed)
    : table_(table) {
  for (std::size_t which = 0; which < kRoles.size(); ++which) {
    const auto column = find_column(table, {kRoles[which]});
    if (!column || has_column(taken, *column)) continue;
    columns_[which] = column;
    if (allowed) continue;
    table.refuse(Table::kHeaderRow, *column,
                 {"the column ", Quote{std::string(kRoles[which])},
                  " states a rule that this command cannot keep; rename the column to solve "
                  "without the rule"});
  }
}

bool RuleColumns::has(std::size_t column) const {
  return std::find(columns_.begin(), columns_.end(), column) != columns_.end();
}

bool RuleColumns::go_beyond_copies() const {
  for (const Which which : {kMin, kGroup, kNeeds}) {
    for (std::size_t row = 0; columns_[which] && row < table_.rows(); ++row) {
      if (!cell(row, which).empty()) return true;
    }
  }
  return false;
}

void RuleColumns::note_near_miss(std::span<const NumberColumn> taken, Notes& notes) const {
  for (std::size_t column = 0; column < table_.titles.size(); ++column) {
    const Title& title = table_.titles[column];
    if (has(column) || has_column(taken, column) || title.plain == "name") continue;
    for (const std::string_view role : kRoles) {
      const std::string rule(role);
      const bool is_slip = rule.size() > 3 && nearest_name(title.text, {rule}) == rule;
      if (!is_slip && !title.plain.starts_with(rule + " ") && title.plain != rule + "imum")
        continue;
      notes.push_back({"the column ", Quote{title.text}, " is ignored; to make it a rule, call it ",
                       Quote{rule}});
    }
  }
}

std::optional<Amount> RuleColumns::count_in(std::size_t row, Which which, DecimalMark mark) const {
  if (cell(row, which).empty()) return std::nullopt;
  const auto count = cell(row, which).count(mark);
  if (count && (which == kMax || count != kUnlimited)) return count;
  table_.refuse(row, *columns_[which], kRoles[which],
                {" is not a whole number from 0", which == kMax ? ", nor \"unlimited\"" : ""});
}

std::vector<Between> RuleColumns::copies(DecimalMark mark) const {
  std::vector<Between> all(columns_[kMin] || columns_[kMax] ? table_.rows() : 0);
  for (std::size_t row = 0; row < all.size(); ++row) {
    const Amount min = count_in(row, kMin, mark).value_or(0);
    all[row] = {min, count_in(row, kMax, mark).value_or(std::max<Amount>(min, 1))};
  }
  return all;
}

void RuleColumns::add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const {
  NameIndex groups;
  NameIndex loosely;
  bool has_twins = false;
  for (std::size_t row = 0; row < problem.items.size(); ++row) {
    if (cell(row, kGroup).empty()) continue;
    const std::string name = cell(row, kGroup).content();
    if ((problem.items[row].group = groups.add(name)) < labels.groups.size()) continue;
    labels.groups.push_back(name);
    const std::uint32_t twin = loosely.add(folded(trimmed(name)));
    if (loosely.size() == groups.size() || std::exchange(has_twins, true)) continue;
    notes.push_back({Quote{std::string(groups[twin])}, " and ", Quote{name},
                     " count as two groups; spell them alike if they are one"});
  }
  problem.groups.assign(groups.size(), {0, 1});
}

void RuleColumns::add_groups_and_needs(RulesProblem& problem, Labels& labels, Notes& notes) const {
  if (columns_[kGroup]) add_groups(problem, labels, notes);
  if (!columns_[kNeeds]) return;
  const RowFinder finder(labels, problem.items.size());
  for (std::size_t row = 0; row < problem.items.size(); ++row) {
    try {
      problem.items[row].needs = finder.find_all(cell(row, kNeeds));
    } catch (const Refusal& refusal) {
      table_.refuse(row, *columns_[kNeeds], refusal.message);
    }
  }
}

}  // namespace ration
