#pragma once

#include "table/numbers.hpp"

namespace ration {

/// Drops a sheet's totals and subtotals: rows whose label and sums both say so, and an unnamed last
/// row that is the sum. Where only the label does, the row stays, with a note; a last row called
/// "Total" is then refused. A row of JSON always stays.
void leave_out_totals(Table& table, std::optional<std::size_t> name_column,
                      std::span<const NumberColumn> columns, DecimalMark mark, Notes& notes);

}  // namespace ration
