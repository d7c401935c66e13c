// A table with a row per item or job: name, value, costs and, for pack, rules.
#pragma once

#include "sheet/decision.hpp"
#include "sheet/sheet.hpp"
#include "table/roles.hpp"

namespace ration {

inline constexpr std::string_view kItemRoles =
    "name value cost min max group needs needs_any excludes ";

struct TableOptions {
  std::span<const Value> budgets{};  ///< A key names the column of costs.
  ReadingOptions reading{};
  std::span<const Value> others{};  ///< All of the request's, among them those that state rules.
  bool is_for_pack = true;
  bool asks_for_more = false;  ///< Than the best plan, which takes the solver of rules.
  bool keeps_table = false;
  Decision decision{};
  bool may_drop_rules = false;   ///< To show what each costs.
  std::size_t first_number = 1;  ///< Of a row without a name.
};

/// Throws InputError.
[[nodiscard]] Sheet read_item_table(const TableReader& read, const TableOptions& options,
                                    Notes& notes);

}  // namespace ration
