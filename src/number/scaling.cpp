#include "number/scaling.hpp"

#include "core/exact.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

ScaledColumn Decimals::at(int places) const {
  ScaledColumn column{{digits_.begin(), digits_.begin() + size_},
                      places,
                      least_cut_ <= kMaxPlaces || places < finest_};
  if (finest_ == 0 && places == 0) return column;
  for (std::size_t row = 0; row < size_; ++row) {
    if (places_[row] == places) continue;
    const auto amount = scaled({digits_[row], places_[row]}, places, rounding_);
    if (!amount) {
      column.amounts.resize(row);
      break;
    }
    column.amounts[row] = *amount;
  }
  return column;
}

ScaledColumn Decimals::finest_that(const Fits& fits) const {
  for (int places = finest(); places > 0; --places) {
    ScaledColumn column = at(places);
    if (column.amounts.size() == size_ && fits(column)) return column;
  }
  return at(0);
}

bool total_fits(const ScaledColumn& column) {
  Wide total = 0;
  for (const Wide amount : column.amounts) total += amount < 0 ? -amount : amount;
  return total <= kMaxTotal;
}

std::string Rounded::note() const {
  return formatted("the column {} was rounded {}to {} decimals, as its exact totals would overflow",
                   in_quotes(column), rounding == Rounding::kUp ? "up " : "", places);
}

}  // namespace ration
