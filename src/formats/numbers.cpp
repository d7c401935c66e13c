#include "formats/numbers.hpp"

#include <algorithm>

#include "formats/format.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

using Outcome = Reading::Outcome;

struct BothReadings {
  explicit BothReadings(std::string_view text)
      : point(read_decimal(text, DecimalMark::kPoint)),
        comma(read_decimal(text, DecimalMark::kComma)) {}

  [[nodiscard]] bool agree() const { return point == comma; }

  [[nodiscard]] std::optional<DecimalMark> only_mark() const {
    if (comma.outcome == Outcome::kNotANumber) return DecimalMark::kPoint;
    if (point.outcome == Outcome::kNotANumber) return DecimalMark::kComma;
    return std::nullopt;
  }

  Reading point;
  Reading comma;
};

std::string objection_to(std::string_view cell, DecimalMark mark, const std::string& option) {
  if (cell.empty()) return "is empty; write 0 if that is meant";
  const std::string shown = in_quotes(cell);
  if (read_decimal(cell, mark).outcome == Outcome::kTooManyDigits) {
    return shown + " passes the limit of 2^63 - 1 or of 18 decimals; round it, or use another unit";
  }
  if (!BothReadings(cell).agree()) {
    return formatted("{} is not a number in a file that has decimal {}; write all numbers one way",
                     shown, mark == DecimalMark::kPoint ? "points" : "commas");
  }
  const bool has_digit = cell.front() >= '0' && cell.front() <= '9';
  return formatted("{} is not a number; {}{}", shown, has_digit ? "remove the unit" : "correct it",
                   option.empty() ? "" : ", or pick another column with " + option);
}

}  // namespace

std::optional<DecimalMark> find_decimal_mark(const Text& text,
                                             std::span<const NumberColumn> columns,
                                             char separator) {
  std::optional<std::string_view> doubtful;
  std::optional<DecimalMark> shown;
  bool has_bare_point = false;
  for (const NumberColumn& column : columns) {
    for (const std::string_view cell : column.cells) {
      if (std::all_of(cell.begin(), cell.end(), [](char c) { return c >= '0' && c <= '9'; }))
        continue;
      const BothReadings readings(cell);
      if (readings.agree()) continue;
      if (!shown) shown = readings.only_mark();
      if (readings.only_mark()) continue;
      if (!doubtful) doubtful = cell;
      has_bare_point |= narrowed(cell).find('.') != std::string::npos;
    }
  }
  if (separator == ',' && (has_bare_point || (doubtful && !shown))) return DecimalMark::kPoint;
  if (shown || !doubtful) return shown;
  const BothReadings readings(*doubtful);
  text.fail(*doubtful,
            formatted("{} could be {} or {}; say which with --decimal point or --decimal comma",
                      in_quotes(*doubtful), to_shortest(readings.point.number),
                      to_shortest(readings.comma.number)));
}

ScaledColumn read_column(const Text& text, const NumberColumn& column, DecimalMark mark) {
  std::vector<Decimal> numbers;
  numbers.reserve(column.cells.size());
  ScaledColumn result;
  for (const std::string_view cell : column.cells) {
    const Reading reading = read_decimal(cell, mark);
    if (reading.outcome != Outcome::kNumber) {
      text.fail(cell, column.title + " " + objection_to(cell, mark, column.option));
    }
    numbers.push_back(reading.number);
    result.places = std::max(result.places, reading.number.places);
  }
  result.amounts.reserve(numbers.size());
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    const auto amount = scaled(numbers[row], result.places);
    if (!amount) {
      text.fail(column.cells[row],
                formatted("{} {} passes the limit of 2^63 - 1 when written with the column's {} "
                          "decimals; round the column",
                          column.title, in_quotes(column.cells[row]), result.places));
    }
    result.amounts.push_back(*amount);
  }
  return result;
}

Decimal read_option_number(const std::string& option, std::string_view typed,
                           std::optional<DecimalMark> file_mark) {
  const BothReadings readings(typed);
  const std::optional<DecimalMark> mark = readings.only_mark();
  if (!readings.agree() && !mark && file_mark == DecimalMark::kComma) {
    throw InputError({option}, formatted("{} could be {} or {}; leave out a thousands separator, "
                                         "or add a 0 to the decimals",
                                         in_quotes(typed), to_shortest(readings.point.number),
                                         to_shortest(readings.comma.number)));
  }
  const Reading& reading = mark == DecimalMark::kComma ? readings.comma : readings.point;
  if (reading.outcome == Outcome::kNotANumber) {
    throw InputError({option}, in_quotes(typed) + " is not a number");
  }
  if (reading.outcome == Outcome::kTooManyDigits) {
    throw InputError({option},
                     in_quotes(typed) + " passes the limit of 2^63 - 1 or of 18 decimals");
  }
  if (reading.number.digits < 0) throw InputError({option}, in_quotes(typed) + " is negative");
  return reading.number;
}

}  // namespace ration
