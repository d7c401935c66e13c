// What a workbook's number format (ECMA-376, part 1, 18.8.30 and 18.8.31) says that a number is.
#pragma once

#include <string>
#include <string_view>

namespace ration {

struct NumberFormat {
  /// All but a number are stored as days.
  enum Kind {
    kNumber,
    kDate,   ///< Or a time with AM or PM.
    kClock,  ///< Hours that start again each day, as a typed 1:30 gets.
    kHours,  ///< Elapsed.
    kMinutes,
    kSeconds,
  };
  Kind kind = kNumber;
  std::string unit{};  ///< "%", or a currency's usual sign.
};

/// By its code, such as "yyyy-mm-dd"; or without one by its built-in number.
[[nodiscard]] NumberFormat number_format(std::size_t number, std::string_view code);

}  // namespace ration
