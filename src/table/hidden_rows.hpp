#pragma once

#include "table/table.hpp"

namespace ration {

/// Drops the rows that a workbook hides or filters out, or else notes that they count.
void settle_hidden_rows(Table& table, bool skips, Notes& notes);

}  // namespace ration
