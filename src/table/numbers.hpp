// A table's columns of numbers. Each function throws InputError at the cell that is at fault.
#pragma once

#include <algorithm>
#include <span>

#include "table/table.hpp"

namespace ration {

struct NumberColumn {
  std::size_t index;
  std::string_view role;
  Mention option{};  ///< How the user can pick another column.
};

[[nodiscard]] inline bool has_column(std::span<const NumberColumn> columns, std::size_t index) {
  return std::any_of(columns.begin(), columns.end(),
                     [&](const NumberColumn& column) { return column.index == index; });
}

/// The convention of these columns. Nothing if no cell depends on it.
[[nodiscard]] std::optional<DecimalMark> find_decimal_mark(const Table& table,
                                                           std::span<const NumberColumn> columns);

/// At the finest decimal among the cells; or, where that would overflow or not fit, rounded to the
/// finest that does. Whole numbers are never rounded.
[[nodiscard]] ScaledColumn read_column(const Table& table, const NumberColumn& column,
                                       DecimalMark mark, Rounding rounding, const Fits& fits);

void require_within(const Table& table, const NumberColumn& column,
                    const std::vector<Amount>& amounts, Amount most = INT64_MAX);

/// One cell, exactly, and not negative.
[[nodiscard]] Decimal read_amount(const Table& table, std::size_t row, const NumberColumn& column,
                                  DecimalMark mark);

}  // namespace ration
