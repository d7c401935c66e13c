#include "sheet/item_table.hpp"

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

bool is_summed(const Table& table, const NumberColumn& column, DecimalMark mark) {
  // A sheet adds long decimals in floating point, and shows 15 digits of the sum.
  constexpr int kLongDecimals = 7;
  constexpr Amount kShareOfNoise = 1'000'000'000'000;
  const ScaledColumn read = read_column(table, column, mark, Rounding::kNearest,
                                        [](const ScaledColumn& /*scaled*/) { return true; });
  const Wide total = read.amounts.back();
  Wide excess = -2 * total;
  for (const Amount amount : read.amounts) excess += amount;
  const Wide noise = (total < 0 ? -total : total) / kShareOfNoise + read.amounts.size();
  return (excess < 0 ? -excess : excess) <= (read.places >= kLongDecimals ? noise : 0);
}

}  // namespace

void leave_out_total_row(Table& table, std::size_t name_column,
                         std::span<const NumberColumn> columns, DecimalMark mark, Notes& notes) {
  if (table.rows() < 2 || table.origin == Origin::kArguments) return;
  const std::size_t last = table.rows() - 1;
  const Cell name = table.cell(last, name_column);
  const bool labelled = is_total_label(name.content());
  if (!labelled && !(name.empty() && table.is_sheet())) return;
  bool has_sum = false;
  for (const NumberColumn& column : columns) {
    const Cell sum = table.cell(last, column.index);
    if (sum.empty() || (labelled && sum.text.starts_with('='))) continue;
    has_sum = is_summed(table, column, mark);
    if (has_sum) continue;
    if (!labelled || !table.is_sheet()) return;
    table.refuse(last, column.index,
                 {"the row ", name.quote(),
                  " is not the sum of the rows above it; delete it if it is a total, or rename it "
                  "if it is an item"});
  }
  if (table.is_sheet() && (has_sum || labelled)) {
    notes.push_back({formatted("the total row (row {}) was left out", table.place(last, 0).line)});
    table.drop_last_row();
  } else if (has_sum) {
    notes.push_back(
        {name.quote(),
         " is the sum of the other items, but counts as one; remove it if it is a total"});
  }
}

}  // namespace ration
