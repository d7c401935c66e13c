#include "table/workbook_values.hpp"

#include <utf8proc.h>

#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "number/decimal.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

std::optional<double> binary_number(std::string_view stored) {
  const std::string text(stored);
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace

std::string number_as_typed(std::string_view stored) {
  constexpr std::size_t kDigitsKeptByADouble = 15;
  const bool is_whole = stored.find_first_not_of("-0123456789") == std::string::npos;
  const auto number =
      is_whole || stored.size() <= kDigitsKeptByADouble ? std::nullopt : binary_number(stored);
  if (!number) return std::string(stored);
  // Spreadsheets show 15 digits. Where the last of them are zeros, what follows is binary noise.
  std::string shown = formatted("{:.15g}", *number);
  return shown == formatted("{:.12g}", *number) ? shown : formatted("{}", *number);
}

std::string time_as_text(std::string_view stored, NumberFormat::Kind kind, bool counts_from_1904) {
  using namespace std::chrono;
  constexpr double kLastDay = 2'958'465;
  constexpr std::int64_t kDay = 86'400;
  const double serial = binary_number(stored).value_or(-1);
  if (serial < 0 || serial > kLastDay) return "#DATE!";
  const std::int64_t thousandths = std::llround(serial * kDay * 1000);  // The finest that is shown.
  const std::int64_t total = thousandths / 1000;
  const std::string fraction = to_shortest({thousandths % 1000, 3}).substr(1);
  const auto clock = [&](std::int64_t own) {
    return formatted("{}:{:02}:{:02}{}", own / 3600, own / 60 % 60, own % 60, fraction);
  };
  if (kind == NumberFormat::kSeconds) return to_shortest({thousandths, 3});
  if (kind == NumberFormat::kMinutes)
    return formatted("{}:{:02}{}", total / 60, total % 60, fraction);
  if (kind == NumberFormat::kHours || (kind == NumberFormat::kClock && total < kDay))
    return clock(total);
  if (total < kDay) {
    constexpr std::int64_t kHour = 3600;
    return clock((total + 11 * kHour) % (kDay / 2) + kHour) + (total < kDay / 2 ? " AM" : " PM");
  }
  const sys_days epoch = counts_from_1904 ? year{1904} / 1 / 1 : year{1899} / 12 / 30;
  const year_month_day date = epoch + days{total / kDay};
  return formatted("{}-{:02}-{:02}{}", static_cast<int>(date.year()),
                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                   total % kDay == 0 ? "" : " " + clock(total % kDay));
}

std::string unescaped_string(std::string_view stored) {
  constexpr std::size_t kEscapeSize = 7;
  std::string text;
  for (std::size_t at = stored.find("_x"); at != std::string::npos; at = stored.find("_x")) {
    text += stored.substr(0, at);
    stored.remove_prefix(at);
    utf8proc_int32_t code = 0;
    const bool is_escape =
        stored.size() >= kEscapeSize && stored[6] == '_' &&
        std::from_chars(stored.data() + 2, stored.data() + 6, code, 16).ptr == stored.data() + 6 &&
        code > 0 && utf8proc_codepoint_valid(code);
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(is_escape ? code : '_', bytes.data());
    if (!is_escape || code != '\r') text.append(bytes.begin(), bytes.begin() + size);
    stored.remove_prefix(is_escape ? kEscapeSize : 1);
  }
  return text.append(stored);
}

}  // namespace ration
