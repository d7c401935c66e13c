#include "formats/decimal.hpp"

#include <array>
#include <charconv>

#include "core/exact.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

using Outcome = Reading::Outcome;

constexpr std::array<std::string_view, 17> kCurrencies{"US$", "R$",  "$",   "€",   "£",   "¥",
                                                       "₩",   "￦",  "₹",   "원",  "USD", "EUR",
                                                       "GBP", "KRW", "JPY", "CHF", "zł"};
constexpr std::array<std::string_view, 6> kGroupSpaces{" ", "\u00A0", "\u202F", "\u2009", "'", "’"};

bool is_digit(char character) { return character >= '0' && character <= '9'; }

bool eat(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

std::string_view eat_digits(std::string_view& text) {
  std::size_t count = 0;
  while (count < text.size() && is_digit(text[count])) ++count;
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool eat_minus(std::string_view& text) { return eat(text, "-") || eat(text, "−"); }

/// Strips sign and currency, in either order. Returns whether the number is negative.
bool strip_decoration(std::string_view& text) {
  text = trimmed(text);
  const bool bracketed = text.starts_with('(') && text.ends_with(')');
  if (bracketed) text = text.substr(1, text.size() - 2);
  const bool negative = bracketed || eat_minus(text);
  if (!negative) eat(text, "+");
  for (const std::string_view currency : kCurrencies) {
    if (eat(text, currency)) break;
    if (!text.ends_with(currency)) continue;
    text.remove_suffix(currency.size());
    break;
  }
  text = trimmed(text);
  return negative || eat_minus(text);
}

bool eat_group_mark(std::string_view& text, DecimalMark mark) {
  if (eat(text, mark == DecimalMark::kPoint ? "," : ".")) return true;
  return std::any_of(kGroupSpaces.begin(), kGroupSpaces.end(),
                     [&](std::string_view space) { return eat(text, space); });
}

/// Appends the digits before the decimal mark. Groups are threes, or twos before a three (India).
bool eat_whole_part(std::string_view& text, DecimalMark mark, std::string& digits) {
  digits = eat_digits(text);
  std::size_t last_group = 3;
  for (bool first = true; !digits.empty() && eat_group_mark(text, mark); first = false) {
    if (first && (digits.size() > 3 || digits.front() == '0')) return false;
    const std::string_view group = eat_digits(text);
    last_group = group.size();
    if (last_group != 2 && last_group != 3) return false;
    digits += group;
  }
  return last_group == 3;
}

bool eat_exponent(std::string_view& text, std::int64_t& places) {
  if (!eat(text, "e") && !eat(text, "E")) return true;
  const bool negative = eat_minus(text);
  if (!negative) eat(text, "+");
  const std::string_view digits = eat_digits(text);
  int exponent = INT32_MAX;  // Stays so if the digits overflow.
  std::from_chars(digits.data(), digits.data() + digits.size(), exponent);
  places += negative ? exponent : -exponent;
  return !digits.empty();
}

Reading assemble(std::string_view digits, std::int64_t places, bool negative) {
  for (; digits.ends_with('0'); --places) digits.remove_suffix(1);
  if (digits.empty()) return {Outcome::kNumber, {}};
  Amount number = 0;
  bool overflows =
      std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{};
  for (; places < 0 && !overflows; ++places)
    overflows = __builtin_mul_overflow(number, 10, &number);
  if (overflows || places > kMaxPlaces) return {Outcome::kTooManyDigits};
  return {Outcome::kNumber, {negative ? -number : number, static_cast<int>(places)}};
}

}  // namespace

std::string to_fixed(Decimal number) {
  std::string text = std::to_string(number.digits);
  if (number.places == 0) return text;
  const std::size_t sign = number.digits < 0 ? 1 : 0;
  const auto places = static_cast<std::size_t>(number.places);
  if (text.size() - sign <= places) text.insert(sign, places + 1 - (text.size() - sign), '0');
  return text.insert(text.size() - places, ".");
}

std::string to_shortest(Decimal number) {
  for (; number.places > 0 && number.digits % 10 == 0; --number.places) number.digits /= 10;
  return to_fixed(number);
}

std::optional<Amount> scaled(Decimal number, int places) {
  for (; number.places < places; ++number.places) {
    if (__builtin_mul_overflow(number.digits, 10, &number.digits)) return std::nullopt;
  }
  for (; number.places > places; --number.places) {
    number.digits = static_cast<Amount>(floor_divide(number.digits, 10));
  }
  return number.digits;
}

Reading read_decimal(std::string_view text, DecimalMark mark) {
  Amount plain = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
  if (error == std::errc{} && end == text.data() + text.size())
    return {Outcome::kNumber, {plain, 0}};

  const std::string narrow = narrowed(text);
  text = narrow;
  const bool negative = strip_decoration(text);
  std::string digits;
  if (!eat_whole_part(text, mark, digits)) return {};
  const std::size_t whole_digits = digits.size();
  if (eat(text, mark == DecimalMark::kPoint ? "." : ",")) digits += eat_digits(text);
  auto places = static_cast<std::int64_t>(digits.size() - whole_digits);
  if (digits.empty() || !eat_exponent(text, places) || !text.empty()) return {};
  return assemble(digits, places, negative);
}

}  // namespace ration
