#include "table/numbers.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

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

Decimals read_cells(const Text& text, const NumberColumn& column, DecimalMark mark,
                    std::optional<Rounding> rounding) {
  Decimals decimals(rounding.value_or(Rounding::kDown), column.cells.size());
  for (const std::string_view cell : column.cells) {
    const auto [outcome, number] =
        read_decimal(cell, text.is_stored_number(cell) ? DecimalMark::kPoint : mark);
    if (outcome == Outcome::kNumber) {
      decimals.add(number);
    } else if (outcome == Outcome::kCutShort && rounding) {
      decimals.add_cut_short(number);
    } else {
      text.fail(cell, column.title + " " + objection_to(cell, mark, column.option));
    }
  }
  return decimals;
}

/// $1,200 and 1,200원 are never a little over one.
bool has_currency_of_points(std::string_view cell) {
  const auto has = [&](std::string_view sign) { return cell.find(sign) != std::string::npos; };
  return !has(".") && !has("R$") && (has("$") || has("£") || has("¥") || has("₩") || has("원"));
}

/// Whether `cell` is a number only with this mark, as 2.5 and 0,125 are. Most cells of most files
/// are, and this is far quicker than reading them both ways.
bool is_plainly(std::string_view cell, char mark) {
  const auto is_digit = [](char character) { return character >= '0' && character <= '9'; };
  const auto* at = std::find_if_not(cell.begin(), cell.end(), is_digit);
  return at == cell.end() ||
         (*at == mark && cell.end() - at != 4 && std::all_of(at + 1, cell.end(), is_digit));
}

struct MarkEvidence {
  std::optional<DecimalMark> shown;
  std::optional<std::string_view> doubtful;
  bool has_bare_point = false;

  void add(std::string_view cell) {
    if (is_plainly(cell, shown ? ',' : '0')) return;
    const BothReadings readings(cell);
    if (readings.agree()) return;
    if (!shown) shown = readings.only_mark();
    if (!shown && has_currency_of_points(cell)) shown = DecimalMark::kPoint;
    if (readings.only_mark()) return;
    if (!doubtful) doubtful = cell;
    has_bare_point |= narrowed(cell).find('.') != std::string::npos;
  }
};

}  // namespace

std::optional<DecimalMark> find_decimal_mark(const Text& text,
                                             std::span<const NumberColumn> columns,
                                             char separator) {
  const bool points_are_decimal = separator == ',' && text.origin != Origin::kWorkbook;
  MarkEvidence evidence;
  for (const NumberColumn& column : columns) {
    for (const std::string_view cell : column.cells) {
      if (!text.is_stored_number(cell)) evidence.add(cell);
      if (evidence.shown == DecimalMark::kPoint || (evidence.shown && !points_are_decimal)) {
        return evidence.shown;
      }
    }
  }
  const auto& [shown, doubtful, has_bare_point] = evidence;
  if (separator == ',' && (has_bare_point || (doubtful && !shown))) return DecimalMark::kPoint;
  if (shown || !doubtful) return shown;
  const BothReadings readings(*doubtful);
  text.fail(*doubtful,
            formatted("{} could be {} or {}; say which with --decimal point or --decimal comma",
                      in_quotes(*doubtful), to_shortest(readings.point.number),
                      to_shortest(readings.comma.number)));
}

ScaledColumn read_column(const Text& text, const NumberColumn& column, DecimalMark mark) {
  const Decimals decimals = read_cells(text, column, mark, std::nullopt);
  ScaledColumn read = decimals.at(decimals.finest());
  if (read.amounts.size() == column.cells.size()) return read;
  const std::string_view cell = column.cells[read.amounts.size()];
  text.fail(cell, formatted("{} {} passes the limit of 2^63 - 1 when written with the column's {} "
                            "decimals; round the column",
                            column.title, in_quotes(cell), read.places));
}

ScaledColumn read_column(const Text& text, const NumberColumn& column, DecimalMark mark,
                         Rounding rounding, const Fits& fits) {
  return read_cells(text, column, mark, rounding).finest_that(fits);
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

std::size_t read_size(const std::string& option, std::string_view typed) {
  const std::string plain = folded(typed);
  const std::size_t digits = std::min(plain.find_first_not_of("0123456789."), plain.size());
  std::string_view unit = trimmed(std::string_view(plain).substr(digits));
  if (unit.ends_with('b')) unit.remove_suffix(unit.size() == 3 && unit[1] == 'i' ? 2 : 1);
  const std::size_t power = unit.empty() ? 0 : std::string_view("kmgt").find(unit.front()) + 1;
  if (digits == 0 || unit.size() > 1 || (power == 0 && !unit.empty())) {
    throw InputError({option}, in_quotes(typed) + " is not a size such as 512M or 2G");
  }
  const double bytes = approximate(read_option_number(option, plain.substr(0, digits), {})) *
                       static_cast<double>(Amount{1} << (10 * power));
  if (bytes < 0x1p20) {
    throw InputError({option}, in_quotes(typed) + " is under 1M; write a size such as 512M");
  }
  return static_cast<std::size_t>(std::min(bytes, 0x1p60));
}

}  // namespace ration
