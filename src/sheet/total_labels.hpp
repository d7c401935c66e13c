// How people and spreadsheets label a row of sums.
#pragma once

#include <string_view>

namespace ration {

/// From the weakest to the surest.
enum class TotalLabel {
  kNone,
  kUnnamed,
  kLeading,   ///< "Total North", but also "Total Gym".
  kTrailing,  ///< "North Total", as Excel writes it.
  kSubtotal,  ///< "Subtotal rooms", "소계".
  kTotal,     ///< "Total", "Grand total:".
};

/// Quick for any other text: it is asked of every row.
[[nodiscard]] TotalLabel total_label(std::string_view text);

}  // namespace ration
