#include "number/scaling.hpp"

#include "core/exact.hpp"
#include "platform/pages.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

Decimals::Decimals(std::size_t count) : places_(count) {
  reserve_large(digits_, count);
  digits_.resize(count);
}

Reading Decimals::operator[](std::size_t row) const {
  const bool is_cut = std::binary_search(cut_rows_.begin(), cut_rows_.end(), row);
  return {is_cut ? Reading::Outcome::kCutShort : Reading::Outcome::kNumber,
          {digits_[row], finest_ == 0 ? 0 : places_[row]}};
}

Decimals Decimals::with(const std::vector<RowNumber>& changes) const {
  Decimals changed(size());
  auto next = changes.begin();
  for (std::size_t row = 0; row < size(); ++row) {
    const bool is_changed = next != changes.end() && next->row == row;
    changed.add(is_changed ? Reading{Reading::Outcome::kNumber, (next++)->number} : (*this)[row]);
  }
  return changed;
}

ScaledColumn Decimals::at(int places, Rounding rounding) const {
  ScaledColumn column{{}, places, !cut_rows_.empty() || places < finest_};
  reserve_large(column.amounts, size());
  column.amounts.assign(digits_.begin(), digits_.end());
  for (const std::size_t row : cut_rows_) column.amounts[row] += rounding == Rounding::kUp ? 1 : 0;
  if (finest_ == 0) return column;
  for (std::size_t row = 0; row < size(); ++row) {
    if (places_[row] == places) continue;
    const auto amount = scaled({column.amounts[row], places_[row]}, places, rounding);
    if (!amount) {
      column.amounts.resize(row);
      break;
    }
    column.amounts[row] = *amount;
  }
  return column;
}

ScaledColumn Decimals::finest_that(const Fits& fits, Rounding rounding) const {
  for (int places = finest(); places > 0; --places) {
    ScaledColumn column = at(places, rounding);
    if (column.amounts.size() == size() && fits(column)) return column;
  }
  return at(0, rounding);
}

bool total_fits(const std::vector<Amount>& amounts) {
  Wide total = 0;
  for (const Wide amount : amounts) total += amount < 0 ? -amount : amount;
  return total <= kMaxTotal;
}

std::string_view Rounded::direction() const {
  if (rounding == Rounding::kNearest) return "nearest";
  return rounding == Rounding::kUp ? "up" : "down";
}

std::string Rounded::note() const {
  return formatted("the column {} was rounded {}to {} decimals, as its exact totals would overflow",
                   in_quotes(column),
                   rounding == Rounding::kNearest ? "" : formatted("{} ", direction()), places);
}

}  // namespace ration
