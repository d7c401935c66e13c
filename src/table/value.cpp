#include "table/value.hpp"

#include <algorithm>

#include "core/exact.hpp"
#include "number/decimal_mark.hpp"
#include "ration/pack.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

// Excel translates these. Most end in a mark that no name that begins with # has.
bool Cell::is_error_word(std::string_view text) {
  if (text.starts_with("Err:5"))  // LibreOffice's, as Err:502.
    return text.size() == 7 && text.find_first_not_of("0123456789", 4) == std::string::npos;
  if (!text.starts_with('#')) return false;
  const auto is_small_or_digit = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= '1' && letter <= '9') || letter == ' ';
  };
  if (text.size() > 3 && (text.ends_with('!') || text.ends_with('?')))
    return std::none_of(text.begin(), text.end(), is_small_or_digit);
  return is_among(text, {"#N/A", "#NV", "#N/D", "#N/B", "#Н/Д", "#GETTING_DATA"}) ||
         (text.size() > 3 && text.find_first_not_of('#') == std::string::npos);
}

bool Cell::is_gap_word() const {
  return type == DataType::kText && text.size() <= 4 &&
         is_among(text, {"NA", "N/A", "n/a", "<NA>", "NaN", "nan", "None", "NULL", "null"});
}

std::optional<bool> Cell::truth() const {
  const std::string word = folded(trimmed(text));
  if (is_among(word, {"yes", "y", "true", "x", "예"})) return true;
  if (is_among(word, {"no", "n", "false", "아니요", "아니오"})) return false;
  return std::nullopt;
}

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

bool Value::is_mask() const {
  const auto is_truth = [](const Value& part) { return part.type == DataType::kBoolean; };
  return type == DataType::kList && !parts.empty() &&
         std::all_of(parts.begin(), parts.end(), is_truth);
}

Quantity quantity_in(std::string_view option, Cell value, std::optional<DecimalMark> file_mark,
                     Amount parts) {
  DecimalMark mark = DecimalMark::kPoint;
  if (value.type == DataType::kText) {
    const BothReadings readings(value.text);
    if (!readings.agree() && !readings.only_mark() && file_mark == DecimalMark::kComma) {
      refuse_option(option, {value.quote(), readings.doubt(),
                             "; leave out a thousands separator, or add a 0 to the decimals"});
    }
    mark = readings.only_mark().value_or(mark);
  }
  const Quantity quantity =
      value.type == DataType::kNumber ? Quantity{value.number(mark)} : value.quantity(mark, parts);
  const auto [outcome, number] = quantity.reading;
  if (outcome == Reading::Outcome::kNotANumber || quantity.unit == unit::kDash) {
    refuse_option(option, {value.quote(), " is not a number"});
  }
  if (outcome == Reading::Outcome::kTooLarge) {
    refuse_option(option, {value.quote(), " passes the limit of 2^63 - 1"});
  }
  if (number.digits < 0) refuse_option(option, {value.quote(), " is negative"});
  return quantity;
}

Decimal number_in(std::string_view option, Cell value) {
  const auto [reading, own_unit] = quantity_in(option, value, std::nullopt, 1);
  if (own_unit == unit::kPercent || unit::is_time(own_unit)) {
    refuse_option(option, {value.quote(), " is not a plain number"});
  }
  if (reading.outcome == Reading::Outcome::kCutShort) {
    refuse_option(option, {value.quote(), " passes the limit of 18 decimals"});
  }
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
  return capped_size(static_cast<std::uint64_t>(std::min(bytes, 0x1p60)));
}

}  // namespace ration
