// Single Python objects as numbers and values.
#pragma once

#include <array>
#include <charconv>
#include <cmath>

#include "objects.hpp"

namespace ration::python {

template <class Float>
Reading read_printed(Float number) {
  std::array<char, 32> digits{};
  const char* end =
      std::to_chars(digits.begin(), digits.end(), number, std::chars_format::scientific).ptr;
  return read_decimal({digits.data(), end}, DecimalMark::kPoint);
}

// No two decimals of 15 digits are the same double, so one that converts back is the printed one.
// A column's floats mostly have as many decimals as the one before.
class DoubleReader {
 public:
  Reading operator()(double number) {
    constexpr int kQuickPlaces = 6;
    double scale = scale_;
    for (int places = places_; places <= kQuickPlaces && std::abs(number * scale) < 1e15;
         ++places) {
      const auto digits = static_cast<Amount>(number * scale + (number < 0 ? -0.5 : 0.5));
      if (static_cast<double>(digits) / scale == number) {
        scale_ = scale;
        return {Reading::Outcome::kNumber, {digits, places_ = places}};
      }
      scale *= 10;
    }
    return read_printed(number);
  }

 private:
  int places_ = 0;
  double scale_ = 1;
};

[[nodiscard]] Reading read_object(nb::handle number);

/// What is neither text nor a number is an error, which shows as Python prints it.
[[nodiscard]] Value single_value(nb::handle object);

/// The same, or a list. With `holds_names`, an object among `names` is one name, whatever it is.
[[nodiscard]] Value value_of(nb::handle object, nb::handle names, bool holds_names, int depth = 0);

[[nodiscard]] std::string noise_note(Decimal printed, Decimal meant);

}  // namespace ration::python
