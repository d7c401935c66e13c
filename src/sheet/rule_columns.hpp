// The columns of a table that state rules: min, max, group and needs.
#pragma once

#include <array>

#include "sheet/sheet.hpp"
#include "table/numbers.hpp"

namespace ration {

/// Each function throws InputError.
class RuleColumns {
 public:
  /// Columns in `taken` mean something else. Refuses any rule, unless `allowed`.
  RuleColumns(const Table& table, std::span<const NumberColumn> taken, bool allowed);

  [[nodiscard]] bool has(std::size_t column) const;
  /// Whether any states more than a number of copies, which plain `pack` knows.
  [[nodiscard]] bool go_beyond_copies() const;
  /// Notes a column that is ignored, though its title is close to a rule's.
  void note_near_miss(std::span<const NumberColumn> taken, Notes& notes) const;

  /// Of each row; empty if the table has neither `min` nor `max`.
  [[nodiscard]] std::vector<Between> copies(DecimalMark mark) const;
  void add_groups_and_needs(RulesProblem& problem, Labels& labels, Notes& notes) const;

 private:
  enum Which { kMin, kMax, kGroup, kNeeds };
  static constexpr std::array<std::string_view, 4> kRoles{"min", "max", "group", "needs"};

  [[nodiscard]] Cell cell(std::size_t row, Which which) const {
    return columns_[which] ? table_.cell(row, *columns_[which]) : Cell{};
  }
  [[nodiscard]] std::optional<Amount> count_in(std::size_t row, Which which,
                                               DecimalMark mark) const;
  void add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const;

  const Table& table_;
  std::array<std::optional<std::size_t>, kRoles.size()> columns_;
};

}  // namespace ration
