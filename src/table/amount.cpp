#include "table/amount.hpp"

#include "number/float_noise.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

/// Returns what is odd about the amount's unit, if anything is.
std::string compare_units(std::string_view own, std::string_view columns, Decimal amount,
                          std::string_view option) {
  if (unit::is_currency(own) && unit::is_currency(columns) && own != columns) {
    throw Refusal({}, {formatted("it is in {}, but its column is in {}", own, columns)});
  }
  if (columns == unit::kPercent && own != columns && is_less({1, 0}, amount)) {
    const std::string plain = to_shortest(amount);
    return formatted(
        " is not {0}%, but a hundred times that; its column is in percent, so write "
        "{0}% if that is meant",
        plain);
  }
  if (own == unit::kPercent && own != columns && option != "budget" && option != "battery") {
    throw Refusal({}, {"a percentage is not read as a share; give the amount itself"});
  }
  if (own == unit::kHours && columns == unit::kSixtieths) {
    throw Refusal({}, {"its column has times in two parts, which may be hours or minutes first; "
                       "write it as those are"});
  }
  if (own == unit::kSixtieths && columns == unit::kHours) return " is read as hours and minutes";
  const bool is_odd =
      own == unit::kPercent ? own != columns : unit::is_time(own) && !unit::is_time(columns);
  return is_odd ? formatted(" is the number {}; its column is not written that way",
                            to_shortest(amount))
                : "";
}

}  // namespace

Decimal suited_to(const ColumnUnit& column, std::string_view option, Cell value,
                  const Quantity& quantity, Notes& notes) {
  Decimal amount = quantity.reading.number;
  const auto note = [&](const std::string& rest) {
    notes.push_back({Mention{option}, " ", Quote{value.content(), false}, rest});
  };
  if (const std::string oddity = compare_units(quantity.unit, column.unit, amount, option);
      !oddity.empty()) {
    note(oddity);
  }
  if (quantity.reading.outcome == Reading::Outcome::kCutShort) {
    note(formatted(" was rounded down to {} decimals", amount.places));
  } else if (const auto meant = without_noise(amount)) {
    note(formatted(" counts as written; write {} if its last digits are binary noise",
                   to_shortest(*meant)));
  }
  if (column.parts > 1 && !unit::is_time(quantity.unit) &&
      __builtin_mul_overflow(amount.digits, column.parts, &amount.digits)) {
    throw Refusal({}, {value.quote(), " has too many digits for a column of times"});
  }
  return without_trailing_zeros(amount);
}

Decimal amount_in(std::string_view option, Cell value, std::optional<DecimalMark> file_mark,
                  const ColumnUnit& column, Notes& notes) {
  const Quantity quantity = quantity_in(option, value, file_mark, column.parts);
  return at_option(option, [&] { return suited_to(column, option, value, quantity, notes); });
}

}  // namespace ration
