// Brings a column of decimals to one scale.
#pragma once

#include <algorithm>
#include <functional>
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

struct RowNumber {
  std::size_t row;
  Decimal number;
};

class Decimals {
 public:
  /// `count` numbers are to be added.
  explicit Decimals(std::size_t count);
  explicit Decimals(std::vector<Amount> wholes) : digits_(std::move(wholes)) {}

  /// Returns false if the reading is no number, or too large.
  bool add(const Reading& reading) {
    if (reading.outcome != Reading::Outcome::kNumber) [[unlikely]] {
      if (reading.outcome != Reading::Outcome::kCutShort) return false;
      least_cut_ = std::min(least_cut_, reading.number.places);
      cut_rows_.push_back(size_);
    }
    digits_[size_] = reading.number.digits;
    places_[size_++] = static_cast<Places>(reading.number.places);
    finest_ = std::max(finest_, reading.number.places);
    return true;
  }

  [[nodiscard]] std::size_t size() const { return digits_.size(); }
  [[nodiscard]] Reading operator[](std::size_t row) const;
  /// The column with other numbers in some rows, which are in rising order.
  [[nodiscard]] Decimals with(const std::vector<RowNumber>& changes) const;
  [[nodiscard]] bool is_exact() const { return cut_rows_.empty(); }
  [[nodiscard]] bool has_negative() const {
    return std::any_of(digits_.begin(), digits_.end(), [](Amount digits) { return digits < 0; });
  }
  [[nodiscard]] int finest() const { return std::min(finest_, least_cut_); }

  /// It ends before the first number that overflows.
  [[nodiscard]] ScaledColumn at(int places, Rounding rounding = Rounding::kDown) const;

  /// At the finest scale that does not overflow and that `fits`. Whole numbers are never rounded.
  [[nodiscard]] ScaledColumn finest_that(const Fits& fits, Rounding rounding) const;

 private:
  // Not a byte, whose stores could alias every other member.
  using Places = std::int16_t;

  std::vector<Amount> digits_;
  std::vector<Places> places_;
  std::vector<std::size_t> cut_rows_;  // Those that had more decimals than fit, rounded down.
  std::uint32_t size_ = 0;
  int finest_ = 0;
  int least_cut_ = kMaxPlaces + 1;
};

/// Whether the amounts, without their signs, add up to kMaxTotal at most.
[[nodiscard]] bool total_fits(const std::vector<Amount>& amounts);

/// A column that was rounded, and the decimals that it kept.
struct Rounded {
  std::string column;
  int places;
  Rounding rounding;

  /// "up", "down" or "nearest".
  [[nodiscard]] std::string_view direction() const;
  [[nodiscard]] std::string note() const;
};

}  // namespace ration
