// A table with a row per item or job: name, value, costs and, for pack, rules.
#pragma once

#include "sheet/sheet.hpp"
#include "text/text.hpp"

namespace ration {

struct TableOptions {
  std::vector<std::string> budgets;  ///< As typed: AMOUNT or COLUMN=AMOUNT.
  std::string value_column{};        ///< Empty: found by its usual names.
  std::optional<DecimalMark> decimal_mark{};
  bool is_for_pack = true;
  bool has_rule_options = false;
};

/// Throws InputError.
[[nodiscard]] Sheet read_item_table(const Text& text, const TableOptions& options, Notes& notes);

}  // namespace ration
