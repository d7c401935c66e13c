#include "sheet/total_row.hpp"

#include <array>

#include "core/exact.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

bool is_total_label(const std::string& name) {
  std::string label = folded(name);
  std::erase_if(label, [](char letter) { return letter == ':' || letter == ' '; });
  constexpr std::array<std::string_view, 12> kLabels{"total", "totals", "grandtotal", "sum",
                                                     "summe", "gesamt", "totaal",     "totale",
                                                     "합계",  "총계",   "총합",       "계"};
  return std::find(kLabels.begin(), kLabels.end(), label) != kLabels.end();
}

bool is_summed(const Text& text, const NumberColumn& column, DecimalMark mark) {
  // A sheet adds long decimals in floating point, and shows 15 digits of the sum.
  constexpr int kLongDecimals = 7;
  constexpr Amount kShareOfNoise = 1'000'000'000'000;
  const ScaledColumn read = read_column(text, column, mark, Rounding::kNearest,
                                        [](const ScaledColumn& /*scaled*/) { return true; });
  const Wide total = read.amounts.back();
  Wide excess = -2 * total;
  for (const Amount amount : read.amounts) excess += amount;
  const Wide noise = (total < 0 ? -total : total) / kShareOfNoise + read.amounts.size();
  return (excess < 0 ? -excess : excess) <= (read.places >= kLongDecimals ? noise : 0);
}

}  // namespace

bool ends_in_total_row(const Text& text, std::span<const NumberColumn> columns,
                       const std::string& name, DecimalMark mark) {
  const bool labelled = is_total_label(name);
  if (columns.front().cells.size() < 2 || (!labelled && !name.empty())) return false;
  bool has_sum = false;
  for (const NumberColumn& column : columns) {
    const std::string_view last = column.cells.back();
    if (last.empty() || (labelled && last.starts_with('='))) continue;
    if (!labelled && !is_summed(text, column, mark)) return false;
    if (labelled && !is_summed(text, column, mark)) {
      text.fail(last,
                formatted("the row {} is not the sum of the rows above it; delete it if it is "
                          "a total, or rename it if it is an item",
                          in_quotes(name)));
    }
    has_sum = true;
  }
  return has_sum || labelled;
}

}  // namespace ration
