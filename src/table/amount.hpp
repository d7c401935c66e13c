// An amount that goes with a column: a budget with its costs, a battery with the drains.
#pragma once

#include "table/numbers.hpp"

namespace ration {

/// Not negative, and counted as the column is. Past 18 decimals it is rounded down. That, and a
/// unit that may not be meant, get a note. `file_mark` is the convention of the column's file.
/// Throws a Refusal at the option.
[[nodiscard]] Decimal amount_in(std::string_view option, Cell value,
                                std::optional<DecimalMark> file_mark, const ColumnUnit& column,
                                Notes& notes);

/// The same, for an amount that is read already. Its Refusal has no place.
[[nodiscard]] Decimal suited_to(const ColumnUnit& column, std::string_view option, Cell value,
                                const Quantity& quantity, Notes& notes);

}  // namespace ration
