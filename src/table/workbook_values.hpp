// What a workbook's cell stores is not quite what its author typed.
#pragma once

#include <string>
#include <string_view>

namespace ration {

/// 1.1 for 1.1000000000000001, and 0.3 for a sum that came to 0.30000000000000004.
[[nodiscard]] std::string number_as_typed(std::string_view stored);

/// By its built-in number, or else by its code, such as "yyyy-mm-dd".
[[nodiscard]] bool is_date_format(std::size_t number, std::string_view code);

/// Days since the workbook's epoch as a date, a time of day, or both.
[[nodiscard]] std::string date_as_text(std::string_view stored, bool counts_from_1904);

/// Undoes escapes such as _x000D_.
[[nodiscard]] std::string unescaped_string(std::string_view stored);

}  // namespace ration
