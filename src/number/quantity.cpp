#include "number/quantity.hpp"

#include <algorithm>

#include "core/exact.hpp"
#include "number/currency.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

bool is_all_figures(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

/// `numerator` is in units of the 18th decimal.
Reading quotient(Wide numerator, Amount divisor) {
  bool is_exact = numerator % divisor == 0;
  Wide digits = numerator / divisor;
  int places = kMaxPlaces;
  for (; places > 0 && (digits >= INT64_MAX || (is_exact && digits % 10 == 0)); --places) {
    is_exact &= digits % 10 == 0;
    digits /= 10;
  }
  return {is_exact ? Reading::Outcome::kNumber : Reading::Outcome::kCutShort,
          {static_cast<Amount>(digits), places}};
}

Quantity read_time(std::string_view text, DecimalMark mark, Amount parts) {
  constexpr std::size_t kMostLeadingDigits = 9;
  const std::string_view lead = text.substr(0, text.find(':'));
  if (!is_all_figures(lead) || lead.size() > kMostLeadingDigits) return {};
  Wide total = read_decimal(lead, mark).number.digits;
  Amount divisor = 1;
  for (text.remove_prefix(lead.size()); text.starts_with(':'); text.remove_prefix(3)) {
    const std::string_view pair = text.substr(1, 2);
    if (pair.size() != 2 || !is_all_figures(pair) || pair.front() > '5' || divisor == 3600)
      return {};
    total = total * 60 + read_decimal(pair, mark).number.digits;
    divisor *= 60;
  }
  const char point = mark == DecimalMark::kPoint ? '.' : ',';
  if (!text.empty() && (text.front() != point || !is_all_figures(text.substr(1)))) return {};
  const Decimal fraction = read_decimal("0" + std::string(text), mark).number;
  total = total * scaled({1, 0}, kMaxPlaces).value() + scaled(fraction, kMaxPlaces).value();
  return {quotient(total * parts, divisor), divisor == 60 ? unit::kSixtieths : unit::kHours};
}

}  // namespace

Quantity read_quantity(std::string_view text, DecimalMark mark, Amount parts) {
  Quantity quantity;
  quantity.reading = read_decorated(text, mark, &quantity.unit);
  if (quantity.reading.outcome != Reading::Outcome::kNotANumber) return quantity;
  const std::string narrow = narrowed(trimmed(text));
  text = narrow;
  if (text.find(':') != std::string::npos) return read_time(text, mark, parts);
  if (const std::size_t sign = text.find('%'); sign != std::string::npos) {
    const std::string_view after = text.substr(sign + 1);
    const std::string hundredths = std::string(trimmed(text.substr(0, sign))).append("e-2");
    if (!after.empty() && after != ")") return {};
    return {read_decimal(hundredths + std::string(after), mark), unit::kPercent};
  }
  const std::string_view currency = take_currency(text);
  text = trimmed(text);
  if (text != "-" && text != "–" && text != "—") return {};
  return {{Reading::Outcome::kNumber}, currency.empty() ? unit::kDash : currency};
}

}  // namespace ration
