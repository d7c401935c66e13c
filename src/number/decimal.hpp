// Exact decimal numbers, and the ways in which people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ration/amount.hpp"

namespace ration {

inline constexpr int kMaxPlaces = 18;

/// digits / 10^places.
struct Decimal {
  Amount digits = 0;
  int places = 0;
  friend bool operator==(const Decimal&, const Decimal&) = default;
};

/// With exactly `places` decimals.
[[nodiscard]] std::string to_fixed(Decimal number);
/// With no trailing zeros.
[[nodiscard]] std::string to_shortest(Decimal number);

/// As `to_shortest`, without a string of its own.
void append_shortest(std::string& text, Decimal number);

/// For limits, never for answers.
[[nodiscard]] double approximate(Decimal number);

enum class Rounding { kDown, kNearest, kUp };

/// The number times 10^places; nothing if that overflows.
[[nodiscard]] std::optional<Amount> scaled(Decimal number, int places,
                                           Rounding rounding = Rounding::kDown);

/// Which mark begins the decimals. The other one may group thousands.
enum class DecimalMark { kPoint, kComma };

struct Reading {
  enum class Outcome {
    kNumber,
    kNotANumber,
    kTooLarge,
    kCutShort,  ///< It has more decimals than fit; `number` is it, rounded down.
  };
  Outcome outcome = Outcome::kNotANumber;
  Decimal number{};  ///< With no trailing zeros among its decimals.
  friend bool operator==(const Reading&, const Reading&) = default;
};

/// Reads a sign, a currency sign, grouped thousands, decimals and an exponent.
[[nodiscard]] Reading read_decimal(std::string_view text, DecimalMark mark);

}  // namespace ration
