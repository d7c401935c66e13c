// A number as a spreadsheet shows it: 60% is 0.6, 1:30 is 1.5, and an accounting dash is 0.
#pragma once

#include "number/decimal.hpp"

namespace ration {

/// Any other unit is a currency's usual sign.
namespace unit {
inline constexpr std::string_view kPercent = "%";
inline constexpr std::string_view kDash = "-";
inline constexpr std::string_view kHours = "h:mm:ss";
/// A time in two parts, which may be hours and minutes, or minutes and seconds.
inline constexpr std::string_view kSixtieths = "0:00";

[[nodiscard]] inline bool is_time(std::string_view unit) {
  return unit == kHours || unit == kSixtieths;
}
[[nodiscard]] inline bool is_currency(std::string_view unit) {
  return !unit.empty() && unit != kPercent && unit != kDash && !is_time(unit);
}
}  // namespace unit

struct Quantity {
  Reading reading;
  std::string_view unit{};  ///< Empty for a plain number.
};

/// A time counts in the unit before its first colon, or in `parts` of that, up to 3,600.
[[nodiscard]] Quantity read_quantity(std::string_view text, DecimalMark mark, Amount parts = 1);

}  // namespace ration
