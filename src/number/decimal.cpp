#include "number/decimal.hpp"

#include <array>
#include <charconv>

#include "core/exact.hpp"
#include "number/currency.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

using Outcome = Reading::Outcome;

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

/// Strips sign and currency, in either order: -$5, $-5, ($5), $(5). Returns whether it is negative.
bool strip_decoration(std::string_view& text, std::string_view& currency) {
  const auto eat_sign = [&] {
    text = trimmed(text);
    if (!text.starts_with('(') || !text.ends_with(')')) return eat_minus(text);
    text = text.substr(1, text.size() - 2);
    return true;
  };
  bool negative = eat_sign();
  if (!negative) eat(text, "+");
  currency = take_currency(text = trimmed(text));
  negative = negative || eat_sign();
  text = trimmed(text);
  return negative;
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

Reading cut_short(std::string_view digits, std::int64_t places, bool negative) {
  constexpr std::int64_t kDigitsThatFit = 18;
  const auto count = static_cast<std::int64_t>(digits.size());
  const std::int64_t dropped = std::max(count - kDigitsThatFit, places - kMaxPlaces);
  if (dropped > places) return {Outcome::kTooLarge};
  Amount number = 0;
  std::from_chars(digits.data(), digits.data() + std::max<std::int64_t>(count - dropped, 0),
                  number);
  return {Outcome::kCutShort,
          {negative ? -number - 1 : number, static_cast<int>(places - dropped)}};
}

Reading assemble(std::string_view digits, std::int64_t places, bool negative) {
  for (; digits.ends_with('0'); --places) digits.remove_suffix(1);
  while (digits.starts_with('0')) digits.remove_prefix(1);
  if (digits.empty()) return {Outcome::kNumber, {}};
  Amount number = 0;
  bool overflows =
      std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc{};
  if (places > 0 && (overflows || places > kMaxPlaces)) return cut_short(digits, places, negative);
  for (; places < 0 && !overflows; ++places)
    overflows = __builtin_mul_overflow(number, 10, &number);
  if (overflows) return {Outcome::kTooLarge};
  return {Outcome::kNumber, {negative ? -number : number, static_cast<int>(places)}};
}

}  // namespace

std::string to_fixed(Decimal number) {
  std::array<char, 48> letters{};
  char* first = letters.end();
  auto rest = static_cast<std::uint64_t>(number.digits);
  if (number.digits < 0) rest = -rest;
  for (int place = 0; rest > 0 || place <= number.places; ++place, rest /= 10) {
    if (place == number.places && place > 0) *--first = '.';
    *--first = static_cast<char>('0' + rest % 10);
  }
  if (number.digits < 0) *--first = '-';
  return {first, letters.end()};
}

std::string to_shortest(Decimal number) { return to_fixed(without_trailing_zeros(number)); }

double approximate(Decimal number) {
  return static_cast<double>(number.digits) /
         static_cast<double>(scaled({1, 0}, number.places).value());
}

void append_shortest(std::string& text, Decimal number) {
  if (number.places > 0) {
    text += to_shortest(number);
    return;
  }
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.begin(), digits.end(), number.digits).ptr;
  text.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

bool is_less(Decimal left, Decimal right) {
  const auto finest = [](Decimal own) {
    return Wide{own.digits} * scaled({1, own.places}, kMaxPlaces).value();
  };
  return finest(left) < finest(right);
}

std::optional<Amount> scaled(Decimal number, int places, Rounding rounding) {
  for (; number.places < places; ++number.places) {
    if (__builtin_mul_overflow(number.digits, 10, &number.digits)) return std::nullopt;
  }
  if (number.places == places) return number.digits;
  Amount divisor = 1;
  for (; number.places > places; --number.places) divisor *= 10;
  const Amount nudge = rounding == Rounding::kUp        ? divisor - 1
                       : rounding == Rounding::kNearest ? divisor / 2
                                                        : 0;
  return static_cast<Amount>(floor_divide(Wide{number.digits} + nudge, divisor));
}

Reading read_decorated(std::string_view text, DecimalMark mark, std::string_view* currency) {
  const std::string narrow = narrowed(text);
  text = narrow;
  std::string_view sign;
  const bool negative = strip_decoration(text, sign);
  if (currency != nullptr) *currency = sign;
  std::string digits;
  if (!eat_whole_part(text, mark, digits)) return {};
  const std::size_t whole_digits = digits.size();
  if (eat(text, mark == DecimalMark::kPoint ? "." : ",")) digits += eat_digits(text);
  auto places = static_cast<std::int64_t>(digits.size() - whole_digits);
  if (digits.empty() || !eat_exponent(text, places) || !text.empty()) return {};
  return assemble(digits, places, negative);
}

}  // namespace ration
