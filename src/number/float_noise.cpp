#include "number/float_noise.hpp"

#include <cstdlib>

namespace ration {
namespace {

/// Whether it has more digits than a float of this precision keeps of what is typed.
bool is_long(Decimal number, Precision precision) {
  const Amount least = precision == Precision::kDouble ? 1'000'000'000'000'000 : 1'000'000;
  return number.places > 0 && (number.digits >= least || number.digits <= -least);
}

/// The number at `kept` digits, if that changes it by at most one part in `parts`.
std::optional<Decimal> shortened(Decimal number, int kept, Amount parts) {
  const Amount limit = scaled({1, 0}, kept).value();
  int places = number.places;
  for (Amount digits = std::abs(number.digits); digits >= limit; digits /= 10) --places;
  if (places < 0) return std::nullopt;
  const Decimal near{scaled(number, places, Rounding::kNearest).value(), places};
  const auto back = scaled(near, number.places);
  if (!back || std::abs(*back - number.digits) > std::abs(number.digits) / parts)
    return std::nullopt;
  return without_trailing_zeros(near);
}

}  // namespace

// Each test passes at most one random number in a hundred. They allow for a small difference of
// large numbers, for long sums, and for large amounts.
std::optional<Decimal> without_noise(Decimal number, Precision precision) {
  if (!is_long(number, precision)) return std::nullopt;
  if (precision == Precision::kSingle) return shortened(number, 4, 4'000'000);
  auto near = shortened(number, 5, 1'000'000'000);
  if (!near) near = shortened(number, 9, 10'000'000'000'000);
  return near ? near : shortened(number, 12, 1'000'000'000'000'000);
}

std::vector<RowNumber> find_noise(const Decimals& column, Precision precision) {
  constexpr int kFewestPlacesOfNoise = 4;
  std::vector<RowNumber> noisy;
  std::size_t others = 0;
  for (std::size_t row = 0; column.finest() >= kFewestPlacesOfNoise && row < column.size(); ++row) {
    if (!is_long(column[row].number, precision)) continue;
    if (const auto meant = without_noise(column[row].number, precision)) {
      noisy.push_back({row, *meant});
    } else {
      ++others;
    }
  }
  // Among numbers that are long by nature, only what chance makes once in a hundred million.
  const auto may_be_chance = [&](const RowNumber& own) {
    return !shortened(column[own.row].number, 5, 10'000'000'000'000);
  };
  if (others > noisy.size()) std::erase_if(noisy, may_be_chance);
  return noisy;
}

}  // namespace ration
