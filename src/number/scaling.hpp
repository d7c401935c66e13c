// Brings a column of decimals to one scale.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "number/decimal.hpp"

namespace ration {

struct ScaledColumn {
  std::vector<Amount> amounts;
  int places = 0;
  bool rounded = false;
};

/// Whether the totals that will be made of these amounts stay within the limits.
using Fits = std::function<bool(const ScaledColumn&)>;

class Decimals {
 public:
  Decimals(Rounding rounding, std::size_t expected)
      : rounding_(rounding), digits_(expected), places_(expected) {}

  void add(Decimal number) {
    if (size_ == digits_.size()) [[unlikely]] {
      digits_.resize(2 * digits_.size() + 64);
      places_.resize(digits_.size());
    }
    digits_[size_] = number.digits;
    places_[size_++] = static_cast<Places>(number.places);
    finest_ = std::max(finest_, number.places);
  }

  /// A number that had more decimals than fit, as `read_decimal` gives it.
  void add_cut_short(Decimal number) {
    least_cut_ = std::min(least_cut_, number.places);
    add({number.digits + (rounding_ == Rounding::kUp ? 1 : 0), number.places});
  }

  [[nodiscard]] int finest() const { return std::min(finest_, least_cut_); }

  /// It ends before the first number that overflows.
  [[nodiscard]] ScaledColumn at(int places) const;

  /// At the finest scale that does not overflow and that `fits`. Whole numbers are never rounded.
  [[nodiscard]] ScaledColumn finest_that(const Fits& fits) const;

 private:
  // Not a byte, whose stores could alias every other member.
  using Places = std::int16_t;

  Rounding rounding_;
  std::vector<Amount> digits_;
  std::vector<Places> places_;
  std::uint32_t size_ = 0;
  int finest_ = 0;
  int least_cut_ = kMaxPlaces + 1;
};

/// Whether the amounts, without their signs, add up to kMaxTotal at most.
[[nodiscard]] bool total_fits(const ScaledColumn& column);

/// A column that was rounded, and the decimals that it kept.
struct Rounded {
  std::string column;
  int places;
  Rounding rounding;

  [[nodiscard]] std::string note() const;
};

}  // namespace ration
