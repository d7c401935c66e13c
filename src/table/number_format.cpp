#include "table/number_format.hpp"

#include <algorithm>

#include "number/currency.hpp"
#include "number/quantity.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// The numbers from 27 to 36 and from 50 on are those of East Asian and Thai versions.
NumberFormat built_in(std::size_t number) {
  const auto in = [&](std::size_t first, std::size_t last) {
    return number >= first && number <= last;
  };
  if (in(9, 10) || in(67, 68)) return {NumberFormat::kNumber, std::string(unit::kPercent)};
  if (in(20, 21) || in(32, 33) || in(75, 76)) return {NumberFormat::kClock};
  if (number == 46 || number == 79) return {NumberFormat::kHours};
  if (in(45, 47) || in(78, 80)) return {NumberFormat::kMinutes};
  return {in(14, 36) || in(50, 58) || in(71, 81) ? NumberFormat::kDate : NumberFormat::kNumber};
}

/// A code's first section, which is for positive numbers, sorted by what its characters do.
struct Section {
  explicit Section(std::string_view code) {
    while (!code.empty() && code.front() != ';') {
      const char sign = code.front();
      const std::size_t first = first_character(code).bytes;
      if (sign == '"' || sign == '[') {
        const std::string_view inside = code.substr(1, code.find(sign == '"' ? '"' : ']', 1) - 1);
        sign == '"' ? add_text(inside) : add_bracket(inside);
        code.remove_prefix(std::min(inside.size() + 2, code.size()));
      } else if (code.size() > 1 && (sign == '\\' || sign == '_' || sign == '*')) {
        const std::size_t bytes = first_character(code.substr(1)).bytes;
        if (sign == '\\') add_text(code.substr(1, bytes));  // The other two only make room.
        code.remove_prefix(1 + bytes);
      } else {
        symbols += code.substr(0, first);
        if (std::string_view("#0?.,").find(sign) == std::string::npos)
          add_text(code.substr(0, first));
        code.remove_prefix(first);
      }
    }
    symbols = folded(symbols);
  }

  void add_text(std::string_view more) { text += more; }

  /// Others hold a colour, a condition or a script.
  void add_bracket(std::string_view inside) {
    if (inside.starts_with('$')) currency = inside.substr(1, inside.find('-') - 1);
    const std::string letters = folded(inside);
    if (!letters.empty() && letters.find_first_not_of(letters.front()) == std::string::npos)
      elapsed = letters.front();
  }

  [[nodiscard]] bool has(std::string_view any) const {
    return symbols.find_first_of(any) != std::string::npos;
  }

  /// Only the decimals of a second are digits in a date. So in HK$#,##0 the H is no hour.
  [[nodiscard]] bool shows_digits() const {
    const std::size_t digit = symbols.find_first_of("#0?");
    const bool is_of_seconds =
        digit != std::string::npos && symbols.substr(0, digit).ends_with("s.");
    return (digit != std::string::npos && !(is_of_seconds && has("m:"))) ||
           symbols.find("general") != std::string::npos;
  }

  [[nodiscard]] std::string unit() const {
    if (has("%")) return std::string(unit::kPercent);
    std::string_view rest = trimmed(currency.empty() ? text : currency);
    const std::string_view usual = take_currency(rest);
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    if (usual.empty() && rest.size() == 3 && std::all_of(rest.begin(), rest.end(), is_capital))
      return std::string(rest);  // A code such as AED.
    return usual.empty() || !(rest.empty() || currency.empty()) ? currency : std::string(usual);
  }

  std::string symbols;   ///< Those that act, in lower case.
  std::string text;      ///< What is shown beside the digits.
  std::string currency;  ///< From [$€-407].
  char elapsed = 0;      ///< From [h], [mm] or [s].
};

}  // namespace

NumberFormat number_format(std::size_t number, std::string_view code) {
  constexpr std::size_t kLongestCode = 1024;  // Excel allows 255 characters.
  if (code.empty()) return built_in(number);
  const Section section(code.substr(0, kLongestCode));
  if (section.elapsed == 'h') return {NumberFormat::kHours};
  if (section.elapsed == 'm') return {NumberFormat::kMinutes};
  if (section.elapsed == 's') return {NumberFormat::kSeconds};
  if (section.shows_digits() || !section.has("ymdhsge"))
    return {NumberFormat::kNumber, section.unit()};
  // An m is minutes only beside hours or seconds; a slash is that of AM/PM.
  if (section.has("ydge/") || !section.has("hs")) return {NumberFormat::kDate};
  if (section.has("h")) return {NumberFormat::kClock};
  return {section.has("m") ? NumberFormat::kMinutes : NumberFormat::kSeconds};
}

}  // namespace ration
