// What a workbook's cell stores is not quite what its author typed.
#pragma once

#include <string>
#include <string_view>

#include "table/number_format.hpp"

namespace ration {

/// 1.1 for 1.1000000000000001, and 0.3 for a sum that came to 0.30000000000000004.
[[nodiscard]] std::string number_as_typed(std::string_view stored);

/// Days, as a format of this kind shows them: a date since the workbook's epoch, or a time.
[[nodiscard]] std::string time_as_text(std::string_view stored, NumberFormat::Kind kind,
                                       bool counts_from_1904);

/// Undoes escapes such as _x000D_.
[[nodiscard]] std::string unescaped_string(std::string_view stored);

}  // namespace ration
