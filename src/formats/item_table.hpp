// A table with a row per item or job: name, value, cost and, for pack, max.
#pragma once

#include "formats/sheet.hpp"
#include "formats/text.hpp"

namespace ration {

struct TableOptions {
  std::string budget;          ///< As typed.
  std::string value_column{};  ///< Empty: found by its usual names.
  std::string cost_column{};
  std::optional<DecimalMark> decimal_mark{};
  bool copies_allowed = true;
};

/// Throws InputError.
[[nodiscard]] Sheet read_item_table(const Text& text, const TableOptions& options, Notes& notes);

}  // namespace ration
