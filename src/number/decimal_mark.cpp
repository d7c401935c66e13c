#include "number/decimal_mark.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// $1,200 and 1,200원 are never a little over one.
bool has_currency_of_points(std::string_view text) {
  const auto has = [&](std::string_view sign) { return text.find(sign) != std::string::npos; };
  return !has(".") && !has("R$") &&
         (has("$") || has("£") || has("¥") || has("₩") || has("원") || has("\\"));
}

/// Whether `text` is a number only with this mark, as 2.5 and 0,125 are. Most cells of most files
/// are, and this is far quicker than reading them both ways.
bool is_plainly(std::string_view text, char mark) {
  const auto is_figure = [](char character) { return character >= '0' && character <= '9'; };
  const auto* at = std::find_if_not(text.begin(), text.end(), is_figure);
  return at == text.end() ||
         (*at == mark && text.end() - at != 4 && std::all_of(at + 1, text.end(), is_figure));
}

}  // namespace

std::optional<DecimalMark> BothReadings::only_mark() const {
  if (comma.outcome == Reading::Outcome::kNotANumber) return DecimalMark::kPoint;
  if (point.outcome == Reading::Outcome::kNotANumber) return DecimalMark::kComma;
  return std::nullopt;
}

std::string BothReadings::doubt() const {
  return formatted(" could be {} or {}", to_shortest(point.number), to_shortest(comma.number));
}

bool MarkEvidence::add(std::string_view text) {
  if (is_plainly(text, shown ? ',' : '0')) return false;
  const BothReadings readings(text);
  if (readings.agree()) return false;
  if (!shown) shown = readings.only_mark();
  if (!shown && has_currency_of_points(text)) shown = DecimalMark::kPoint;
  if (readings.only_mark()) return false;
  has_bare_point |= narrowed(text).find('.') != std::string::npos;
  return true;
}

std::string objection_to_number(std::string_view text, DecimalMark mark) {
  if (text.empty()) return " is empty; write 0 if that is meant";
  if (text.starts_with('=')) return " is a formula; save the sheet with its values";
  const Reading::Outcome outcome = read_quantity(text, mark).reading.outcome;
  if (outcome == Reading::Outcome::kTooLarge) {
    return " passes the limit of 2^63 - 1; use another unit";
  }
  if (outcome == Reading::Outcome::kCutShort) return " passes the limit of 18 digits; round it";
  if (!BothReadings(text).agree()) {
    return formatted(" is not a number in a file that has decimal {}; write all numbers one way",
                     mark == DecimalMark::kPoint ? "points" : "commas");
  }
  const bool has_digit = text.front() >= '0' && text.front() <= '9';
  return has_digit ? " is not a number; remove the unit" : " is not a number; correct it";
}

}  // namespace ration
