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
  if (cell.starts_with('=')) {
    return shown + " is a formula with no stored value; open the sheet and save it again";
  }
  const Outcome outcome = read_decimal(cell, mark).outcome;
  if (outcome == Outcome::kTooLarge)
    return shown + " passes the limit of 2^63 - 1; use another unit";
  if (outcome == Outcome::kCutShort) return shown + " passes the limit of 18 digits; round it";
  if (!BothReadings(cell).agree()) {
    return formatted("{} is not a number in a file that has decimal {}; write all numbers one way",
                     shown, mark == DecimalMark::kPoint ? "points" : "commas");
  }
  const bool has_digit = cell.front() >= '0' && cell.front() <= '9';
  return formatted("{} is not a number; {}{}", shown, has_digit ? "remove the unit" : "correct it",
                   option.empty() ? "" : ", or pick another column with " + option);
}

/// A column's numbers as they are written.
class WrittenColumn {
 public:
  WrittenColumn(const Text& text, const NumberColumn& column, DecimalMark mark,
                std::optional<Rounding> rounding)
      : text_(text), column_(column), rounding_(rounding.value_or(Rounding::kDown)) {
    digits_.reserve(column.cells.size());
    places_.reserve(column.cells.size());
    int least_cut = kMaxPlaces;
    for (const std::string_view cell : column.cells) {
      Reading reading =
          read_decimal(cell, text.is_stored_number(cell) ? DecimalMark::kPoint : mark);
      if (reading.outcome == Outcome::kCutShort && rounding) {
        is_cut_ = true;
        least_cut = std::min(least_cut, reading.number.places);
        if (rounding == Rounding::kUp) ++reading.number.digits;
      } else if (reading.outcome != Outcome::kNumber) {
        text.fail(cell, column.title + " " + objection_to(cell, mark, column.option));
      }
      digits_.push_back(reading.number.digits);
      places_.push_back(static_cast<std::uint8_t>(reading.number.places));
      finest_ = std::max(finest_, reading.number.places);
    }
    finest_ = std::min(finest_, least_cut);
  }

  [[nodiscard]] int finest() const { return finest_; }

  /// If a cell overflows: nothing, or with `must_fit` an InputError.
  [[nodiscard]] std::optional<ScaledColumn> at(int places, bool must_fit) const {
    ScaledColumn result{{}, places, is_cut_ || places < finest_};
    result.amounts.reserve(digits_.size());
    for (std::size_t row = 0; row < digits_.size(); ++row) {
      const auto amount = scaled({digits_[row], places_[row]}, places, rounding_);
      if (!amount && must_fit) refuse(column_.cells[row], places);
      if (!amount) return std::nullopt;
      result.amounts.push_back(*amount);
    }
    return result;
  }

 private:
  [[noreturn]] void refuse(std::string_view cell, int places) const {
    text_.fail(cell, formatted("{} {} passes the limit of 2^63 - 1 when written with the column's "
                               "{} decimals; round the column",
                               column_.title, in_quotes(cell), places));
  }

  const Text& text_;
  const NumberColumn& column_;
  Rounding rounding_;
  std::vector<Amount> digits_;
  std::vector<std::uint8_t> places_;
  int finest_ = 0;
  bool is_cut_ = false;
};

/// Whether `cell` is a number only with this mark, as 2.5 and 0,125 are. Most cells of most files
/// are, and this is far quicker than reading them both ways.
bool is_plainly(std::string_view cell, char mark) {
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  const auto* at = std::find_if_not(cell.begin(), cell.end(), is_digit);
  return at == cell.end() ||
         (*at == mark && cell.end() - at != 4 && std::all_of(at + 1, cell.end(), is_digit));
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
      const char known = !shown ? '0' : shown == DecimalMark::kPoint ? '.' : ',';
      if (is_plainly(cell, known) || text.is_stored_number(cell)) continue;
      const BothReadings readings(cell);
      if (readings.agree()) continue;
      if (!shown) shown = readings.only_mark();
      if (shown && (separator != ',' || shown == DecimalMark::kPoint)) return shown;
      if (readings.only_mark()) continue;
      if (!doubtful) doubtful = cell;
      has_bare_point |= narrowed(cell).find('.') != std::string::npos;
    }
  }
  if (text.origin == Origin::kWorkbook && shown) return shown;
  if (separator == ',' && (has_bare_point || (doubtful && !shown))) return DecimalMark::kPoint;
  if (shown || !doubtful) return shown;
  const BothReadings readings(*doubtful);
  text.fail(*doubtful,
            formatted("{} could be {} or {}; say which with --decimal point or --decimal comma",
                      in_quotes(*doubtful), to_shortest(readings.point.number),
                      to_shortest(readings.comma.number)));
}

ScaledColumn read_column(const Text& text, const NumberColumn& column, DecimalMark mark) {
  const WrittenColumn written(text, column, mark, std::nullopt);
  return written.at(written.finest(), true).value();
}

ScaledColumn read_column(const Text& text, const NumberColumn& column, DecimalMark mark,
                         Rounding rounding, const Fits& fits) {
  const WrittenColumn written(text, column, mark, rounding);
  for (int places = written.finest(); places > 0; --places) {
    if (auto result = written.at(places, false); result && fits(*result)) return std::move(*result);
  }
  return written.at(0, true).value();
}

std::string Rounded::note() const {
  return formatted("the column {} was rounded {}to {} decimals, as its exact totals would overflow",
                   in_quotes(column), rounding == Rounding::kUp ? "up " : "", places);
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
  if (reading.outcome != Outcome::kNumber) {
    throw InputError({option},
                     in_quotes(typed) + " passes the limit of 2^63 - 1 or of 18 decimals");
  }
  if (reading.number.digits < 0) throw InputError({option}, in_quotes(typed) + " is negative");
  return reading.number;
}

}  // namespace ration
