#include "sheet/rule_columns.hpp"

#include <utility>

#include "sheet/row_finder.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

struct RuleColumn {
  std::string_view role;
  std::string_view meaning;
  std::string_view other_words;  ///< They bring no rule: too often they mean something else.
  std::string_view given;        ///< The value of the option that gives the role,
  std::string_view taken_away;   ///< and that which takes it away.
};

constexpr std::array kRuleColumns = std::to_array<RuleColumn>({
    {"min", "the least copies", "minimum mandatory required must 필수 ", "min=HEADER", "min="},
    {"max", "the most copies", "maximum limit stock quantity qty copies 수량 ", "max=HEADER",
     "max="},
    {"group", "by default, one row of each at most", "그룹 ", "group=HEADER", "group="},
    {"needs", "rows to be chosen too",
     "requires depends depends_on dependency dependencies prerequisite prerequisites ",
     "needs=HEADER", "needs="},
    {"needs any", "rows of which one is to be chosen too", "", "needs_any=HEADER", "needs_any="},
    {"excludes", "rows not to be chosen with it", "conflicts incompatible ", "excludes=HEADER",
     "excludes="},
});

}  // namespace

std::string_view rule_suggested_by(const Title& title) {
  const std::string_view plain = title.plain;
  const std::string_view first_word = plain.substr(0, plain.find(' '));
  for (const RuleColumn& rule : kRuleColumns) {
    const std::string role(rule.role);
    const bool is_slip = role.size() > 3 && plain.starts_with(role[0]) &&
                         plain.size() <= role.size() + 1 && nearest_name(plain, {role}) == role;
    if (is_slip || first_word == role || is_listed(first_word, rule.other_words)) return rule.role;
  }
  return {};
}

void set_tie(Rule::Kind tie, std::size_t row, std::vector<std::size_t> others, Sheet& sheet) {
  RulesProblem& problem = sheet.with_rules();
  const bool lacks_some = std::erase(others, RowFinder::kLeftOut) > 0;
  const bool needs_any = tie == Rule::Kind::kNeedsAny;
  if (lacks_some && (tie == Rule::Kind::kNeeds || (needs_any && others.empty())) &&
      sheet.labels.left_out.needed_by.emplace(row, needs_any).second)
    problem.skip.push_back(row);
  RuledItem& item = problem.items[row];
  (tie == Rule::Kind::kNeeds ? item.needs
   : needs_any               ? item.needs_any
                             : item.excludes) = std::move(others);
}

RuleColumns::RuleColumns(const Table& table, Roles& roles, bool allowed) : table_(table) {
  for (std::size_t which = 0; which < kRuleColumns.size(); ++which) {
    const RuleColumn& rule = kRuleColumns[which];
    if (!allowed && which > kNeeds) break;  // Released sheets of jobs may have such headers.
    columns_[which] = roles.find({rule.role, which == kNeedsAny ? "needs_any needs-any " : ""});
    if (allowed || !columns_[which]) continue;
    table.refuse(Table::kHeaderRow, *columns_[which],
                 {"the column ", Quote{table.titles[*columns_[which]].text},
                  " states a rule that this command cannot keep; solve without the rule by ",
                  Mention{"columns", rule.taken_away}});
  }
}

bool RuleColumns::is_filled(Which which) const {
  for (std::size_t row = 0; columns_[which] && row < table_.rows(); ++row) {
    if (!cell(row, which).empty()) return true;
  }
  return false;
}

bool RuleColumns::go_beyond_copies() const {
  return may_force_rows() || is_filled(kGroup) || is_filled(kExcludes);
}

std::string_view RuleColumns::first_need() const {
  for (const Which which : {kNeeds, kNeedsAny, kExcludes}) {
    for (std::size_t row = 0; columns_[which] && row < table_.rows(); ++row) {
      const Cell own = cell(row, which);
      if (!own.empty() && !own.is_gap_word()) return own.text;
    }
  }
  return {};
}

void RuleColumns::require_no_rule_of_its_own(std::size_t row) const {
  for (const Which which : {kMin, kMax, kGroup, kNeeds, kNeedsAny, kExcludes}) {
    const Cell own = cell(row, which);
    if (own.empty() || own.text == cell(row - 1, which).text) continue;
    table_.refuse(row, columns_[which].value(), kRuleColumns[which].role,
                  {" is on a further line of a merged item; move it to the item's first row"});
  }
}

void RuleColumns::report(const Roles& roles, Notes& notes) const {
  if (table_.has_settled_roles()) return;
  Message rules;
  Message near_misses;
  std::size_t count = 0;
  std::string_view taken_away;
  for (std::size_t which = 0; which < kRuleColumns.size(); ++which) {
    const RuleColumn& rule = kRuleColumns[which];
    if (const auto column = columns_[which]) {
      taken_away = ++count == 1 ? rule.taken_away : "ROLE=";
      rules = rules + Message{rules.empty() ? "" : ", ", Quote{table_.titles[*column].text},
                              formatted(" ({})", rule.meaning)};
    }
    if (columns_[which] || roles.is_stated(rule.role)) continue;
    for (std::size_t column = 0; column < table_.titles.size(); ++column) {
      const Title& title = table_.titles[column];
      if (roles.is_used(column) || rule_suggested_by(title) != rule.role) continue;
      near_misses = near_misses + Message{near_misses.empty() ? "" : "; ", Quote{title.text},
                                          " is ignored, but ", Mention{"columns", rule.given},
                                          " would make it a rule"};
      break;
    }
  }
  if (count > 0) {
    notes.push_back(rules + Message{count == 1 ? " is a rule; " : " are rules; ",
                                    Mention{"columns", taken_away},
                                    count == 1 ? " turns it off" : " turns one off"});
  }
  if (!near_misses.empty()) notes.push_back(near_misses);
}

void RuleColumns::note_gaps(Which which, Notes& notes) const {
  for (std::size_t row = 0; columns_[which] && row < table_.rows(); ++row) {
    if (!cell(row, which).is_gap_word()) continue;
    return notes.push_back({cell(row, which).quote(), " in the column ",
                            Quote{table_.titles[*columns_[which]].text}, " counts as empty"});
  }
}

std::optional<Amount> RuleColumns::count_in(std::size_t row, Which which, DecimalMark mark) const {
  const Cell own = cell(row, which);
  if (own.empty()) return std::nullopt;
  const auto count = own.count(mark);
  if (count && (which == kMax || count != kUnlimited)) return count;
  if (const auto truth = own.truth()) return *truth ? 1 : 0;
  if (own.is_gap_word()) return std::nullopt;
  table_.refuse(row, *columns_[which], kRuleColumns[which].role,
                {" is not a whole number from 0", which == kMax ? ", nor \"unlimited\"" : ""});
}

std::vector<Between> RuleColumns::copies(Amount usual, DecimalMark mark, Notes& notes) const {
  std::vector<Between> all(columns_[kMin] || columns_[kMax] || usual != 1 ? table_.rows() : 0);
  for (std::size_t row = 0; row < all.size(); ++row) {
    const Amount min = count_in(row, kMin, mark).value_or(0);
    all[row] = {min, count_in(row, kMax, mark).value_or(std::max(min, usual))};
  }
  note_gaps(kMin, notes);
  note_gaps(kMax, notes);
  return all;
}

void RuleColumns::add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const {
  NameIndex groups;
  NameIndex loosely;
  bool has_twins = false;
  std::string room;
  for (std::size_t row = 0; row < problem.items.size(); ++row) {
    if (cell(row, kGroup).empty()) continue;
    const std::string name(table_.label(row, *columns_[kGroup], "group", room));
    if ((problem.items[row].group = groups.add(name)) < labels.groups.size()) continue;
    labels.groups.push_back(name);
    if (cell(row, kGroup).is_gap_word() || name == "-") {
      notes.push_back({Quote{name}, " counts as a group; empty its cells if it stands for none"});
    }
    const std::uint32_t twin = loosely.add(folded(trimmed(name)));
    if (loosely.size() == groups.size() || std::exchange(has_twins, true)) continue;
    notes.push_back({Quote{std::string(groups[twin])}, " and ", Quote{name},
                     " count as two groups; spell them alike if they are one"});
  }
  problem.groups.assign(groups.size(), {0, 1});
}

void RuleColumns::add_groups_and_ties(Sheet& sheet, Notes& notes) const {
  if (columns_[kGroup]) add_groups(sheet.with_rules(), sheet.labels, notes);
  if (!columns_[kNeeds] && !columns_[kNeedsAny] && !columns_[kExcludes]) return;
  const RowFinder finder(sheet.labels, sheet.rows());
  for (const auto& [which, tie] : {std::pair(kNeeds, Rule::Kind::kNeeds),
                                   {kNeedsAny, Rule::Kind::kNeedsAny},
                                   {kExcludes, Rule::Kind::kExcludes}}) {
    for (std::size_t row = 0; columns_[which] && row < sheet.rows(); ++row) {
      const Cell others = cell(row, which);
      if (table_.is_sheet_error(others))
        table_.refuse(row, *columns_[which], kRuleColumns[which].role, {});
      if (others.empty() || (others.is_gap_word() && !finder.has(others.text))) continue;
      try {
        set_tie(tie, row, finder.find_all(others), sheet);
      } catch (const Refusal& refusal) {
        table_.refuse(row, *columns_[which], refusal.message);
      }
    }
  }
}

}  // namespace ration
