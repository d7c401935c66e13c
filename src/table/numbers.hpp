// A table's columns of numbers. Each function throws InputError at the cell that is at fault.
#pragma once

#include <span>

#include "table/table.hpp"

namespace ration {

struct NumberColumn {
  std::size_t index;
  std::string_view role;
  Mention option{};                         ///< How the user can pick another column.
  const std::vector<bool>* rows = nullptr;  ///< If set, the others count as 0, and are not read.
  bool is_in_rule = false;                  ///< Or is a stated goal. Then yes is 1 and no is 0.
};

/// The convention of these columns. Nothing if no cell depends on it.
[[nodiscard]] std::optional<DecimalMark> find_decimal_mark(const Table& table,
                                                           std::span<const NumberColumn> columns);

/// What the numbers of a column are written in. An amount that goes with them must suit it.
struct ColumnUnit {
  std::string unit{};  ///< One of number/quantity.hpp; empty for plain numbers.
  Amount parts = 1;    ///< Times count in so many parts of the unit before their first colon.
};

/// A column's numbers, exactly, and all in one unit.
class Numbers {
 public:
  /// With `may_subdivide`, times such as 0:20, which no decimal holds, count in a smaller unit.
  Numbers(const Table& table, const NumberColumn& column, DecimalMark mark, Notes& notes,
          bool may_subdivide = false);

  [[nodiscard]] const Decimals& decimals() const { return own_ ? *own_ : *array_; }
  [[nodiscard]] const ColumnUnit& unit() const { return unit_; }

 private:
  const Decimals* array_;
  std::optional<Decimals> own_;
  ColumnUnit unit_;
};

/// For a column that a limit is compared with: adds a note if binary noise could decide what fits.
void note_noise(const Table& table, const NumberColumn& column, const Numbers& numbers,
                Notes& notes);

/// One cell, which is not negative.
[[nodiscard]] Quantity read_amount(const Table& table, std::size_t row, const NumberColumn& column,
                                   DecimalMark mark);

/// As negative, or else as past the limit of 2^62.
[[noreturn]] void refuse_amount(const Table& table, std::size_t row, const NumberColumn& column,
                                Amount amount);

void require_not_negative(const Table& table, const NumberColumn& column,
                          const std::vector<Amount>& amounts);

}  // namespace ration
