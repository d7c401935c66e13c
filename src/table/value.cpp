#include "table/value.hpp"

#include <algorithm>

#include "number/decimal_mark.hpp"
#include "ration/pack.hpp"
#include "text/unicode.hpp"

namespace ration {

Cell Cell::of_text(std::string_view text) {
  return trimmed(text).empty() ? Cell{} : Cell{DataType::kText, text};
}

std::string Cell::content() const {
  if (type != DataType::kList) return std::string(text);
  std::string entries(text.substr(0, text.size() - 1));
  std::replace(entries.begin(), entries.end(), kEndOfEntry, ';');
  return entries;
}

std::optional<Amount> Cell::count(DecimalMark mark) const {
  const auto [outcome, read] = number(mark);
  if (outcome == Reading::Outcome::kNumber && read.places == 0 && read.digits >= 0) {
    return read.digits;
  }
  const std::string word = folded(trimmed(text));
  if (word == "unlimited" || word == "inf" || word == "infinity" || word == "∞") return kUnlimited;
  return std::nullopt;
}

Decimal number_in(std::string_view option, Cell value, std::optional<DecimalMark> file_mark) {
  Reading reading = value.number(DecimalMark::kPoint);
  if (value.type == DataType::kText) {
    const BothReadings readings(value.text);
    if (!readings.agree() && !readings.only_mark() && file_mark == DecimalMark::kComma) {
      refuse_option(option, {value.quote(), readings.doubt(),
                             "; leave out a thousands separator, or add a 0 to the decimals"});
    }
    if (readings.only_mark() == DecimalMark::kComma) reading = readings.comma;
  }
  if (reading.outcome == Reading::Outcome::kNotANumber) {
    refuse_option(option, {value.quote(), " is not a number"});
  }
  if (reading.outcome != Reading::Outcome::kNumber) {
    refuse_option(option, {value.quote(), " passes the limit of 2^63 - 1 or of 18 decimals"});
  }
  if (reading.number.digits < 0) refuse_option(option, {value.quote(), " is negative"});
  return reading.number;
}

Amount whole_number_in(std::string_view option, Cell value) {
  const Decimal number = number_in(option, value);
  if (number.places > 0) refuse_option(option, {value.quote(), " is not a whole number"});
  return number.digits;
}

// A time need not be exact, and programs compute theirs: 1 / 3000 and 1e100 are fine.
double seconds_in(std::string_view option, Cell value) {
  const auto [outcome, number] = value.number(DecimalMark::kPoint);
  if (outcome == Reading::Outcome::kCutShort && number.digits >= 0) return approximate(number);
  const bool is_huge = outcome == Reading::Outcome::kTooLarge && !value.text.starts_with('-');
  if (is_huge || value.count() == kUnlimited) return static_cast<double>(kUnlimited);
  if (value.text.size() > 1 && value.text.ends_with('s') && !value.text.ends_with("ms")) {
    value.text.remove_suffix(1);
  }
  return approximate(number_in(option, value));
}

std::size_t bytes_in(std::string_view option, Cell value) {
  const std::string plain = folded(value.text);
  const std::size_t digits = std::min(plain.find_first_not_of("0123456789."), plain.size());
  std::string_view unit = trimmed(std::string_view(plain).substr(digits));
  if (unit.ends_with('b')) unit.remove_suffix(unit.size() == 3 && unit[1] == 'i' ? 2 : 1);
  const std::size_t power = unit.empty() ? 0 : std::string_view("kmgt").find(unit.front()) + 1;
  if (digits == 0 || unit.size() > 1 || (power == 0 && !unit.empty())) {
    refuse_option(option, {value.quote(), " is not a size such as 512M or 2G"});
  }
  const Decimal units = number_in(option, Cell::of_text(std::string_view(plain).substr(0, digits)));
  const double bytes = approximate(units) * static_cast<double>(Amount{1} << (10 * power));
  if (bytes < 0x1p20) {
    refuse_option(option, {value.quote(), " is under 1M; write a size such as 512M"});
  }
  return static_cast<std::size_t>(std::min(bytes, 0x1p60));
}

}  // namespace ration
