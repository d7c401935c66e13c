// The user's own rows with one more column, as CSV that Excel opens correctly.
#pragma once

#include <span>

#include "sheet/sheet.hpp"

namespace ration {

/// `marks` has a number for each row; with `blank_if_zero`, 0 is written as an empty cell. `text`
/// is what the sheet was read from.
[[nodiscard]] std::string marked_rows(const Text& text, const Sheet& sheet, std::string title,
                                      std::span<const Amount> marks, bool blank_if_zero);

}  // namespace ration
