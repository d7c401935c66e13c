// A table with a row per item or job: name, value, costs and, for pack, rules.
#pragma once

#include "sheet/sheet.hpp"
#include "table/header.hpp"
#include "table/numbers.hpp"

namespace ration {

struct TableOptions {
  std::span<const Value> budgets{};  ///< A key names the column of costs.
  std::string value_column{};        ///< Empty: found by its usual titles.
  std::optional<DecimalMark> decimal_mark{};
  bool is_for_pack = true;
  bool has_rule_options = false;
  bool keeps_table = false;
};

/// Throws InputError.
[[nodiscard]] Sheet read_item_table(const TableReader& read, const TableOptions& options,
                                    Notes& notes);

/// Drops a sheet's last row if it is a total: so labelled or unnamed, and the sum of the rows above
/// it wherever it is filled in. Throws InputError if it is labelled but is not the sum. A row of
/// JSON stays, with a note if it is both.
void leave_out_total_row(Table& table, std::size_t name_column,
                         std::span<const NumberColumn> columns, DecimalMark mark, Notes& notes);

}  // namespace ration
