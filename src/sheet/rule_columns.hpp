// The columns of a table that state rules: min, max, group and needs.
#pragma once

#include <array>
#include <span>

#include "sheet/sheet.hpp"
#include "table/header.hpp"

namespace ration {

class RuleColumns {
 public:
  /// Columns in `taken` mean something else. Throws InputError if there are rules, unless
  /// `allowed`.
  RuleColumns(const Text& text, const Header& header, std::span<const std::size_t> taken,
              bool allowed);

  [[nodiscard]] bool has(std::size_t column) const;
  /// Whether any states more than a number of copies, which plain `pack` knows.
  [[nodiscard]] bool go_beyond_copies() const;
  /// Notes a column that is ignored, though its name is close to a rule's.
  void note_near_miss(const Header& header, std::span<const std::size_t> taken, Notes& notes) const;

  void collect(const Row& row);

  /// Each throws InputError.
  [[nodiscard]] Between copies(std::size_t row, DecimalMark mark) const;
  void add_groups_and_needs(RulesProblem& problem, Labels& labels, Notes& notes) const;

 private:
  enum Which { kMin, kMax, kGroup, kNeeds };

  struct Column {
    std::optional<std::size_t> index;
    std::vector<Cell> cells{};
  };

  [[nodiscard]] std::optional<Amount> count_in(Which which, std::size_t row,
                                               DecimalMark mark) const;
  void add_groups(RulesProblem& problem, Labels& labels, Notes& notes) const;

  const Text& text_;
  std::array<Column, 4> columns_;
};

/// A whole number from 0, or kUnlimited.
[[nodiscard]] std::optional<Amount> read_count(std::string_view typed, DecimalMark mark);

}  // namespace ration
