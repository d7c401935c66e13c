// The columns of a table that state rules: min, max, group, needs, needs any and excludes.
#pragma once

#include <array>

#include "sheet/sheet.hpp"

namespace ration {

/// The rule that a title is close to, or is another word for; or nothing.
[[nodiscard]] std::string_view rule_suggested_by(const Title& title);

/// Gives a row one of its lists: `tie` is kNeeds, kNeedsAny or kExcludes. A row that needs what is
/// left out is skipped.
void set_tie(Rule::Kind tie, std::size_t row, std::vector<std::size_t> others, Sheet& sheet);

/// Each function throws InputError.
class RuleColumns {
 public:
  /// Refuses any rule, unless `allowed`.
  RuleColumns(const Table& table, Roles& roles, bool allowed);

  /// Whether any states more than a number of copies, which plain `pack` knows.
  [[nodiscard]] bool go_beyond_copies() const;
  /// Whether any can put a row into the plan that adds nothing to it.
  [[nodiscard]] bool may_force_rows() const {
    return is_filled(kMin) || is_filled(kNeeds) || is_filled(kNeedsAny);
  }
  /// The first filled cell that names other rows.
  [[nodiscard]] std::string_view first_need() const;
  [[nodiscard]] Cell group_of(std::size_t row) const { return cell(row, kGroup); }
  /// For a row that is left out as a further line of the item above it.
  void require_no_rule_of_its_own(std::size_t row) const;
  /// Notes the rules, and the columns that look like rules but are none.
  void report(const Roles& roles, Notes& notes) const;

  /// Of each row; empty if each has one at most. `usual` is for a row without a `max`.
  [[nodiscard]] std::vector<Between> copies(Amount usual, DecimalMark mark, Notes& notes) const;
  void add_groups_and_ties(Sheet& sheet, Notes& notes) const;

 private:
  enum Which { kMin, kMax, kGroup, kNeeds, kNeedsAny, kExcludes };

  [[nodiscard]] Cell cell(std::size_t row, Which which) const {
    return columns_[which] ? table_.cell(row, *columns_[which]) : Cell{};
  }
  [[nodiscard]] bool is_filled(Which which) const;
  void note_gaps(Which which, Notes& notes) const;
  [[nodiscard]] std::optional<Amount> count_in(std::size_t row, Which which,
                                               DecimalMark mark) const;
  void add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const;

  const Table& table_;
  std::array<std::optional<std::size_t>, 6> columns_;
};

}  // namespace ration
