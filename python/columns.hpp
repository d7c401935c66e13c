// Python's numbers as exact decimals. A float means the decimal that Python prints for it.
#pragma once

#include <nanobind/nanobind.h>

#include "number/scaling.hpp"

namespace ration::python {

namespace nb = nanobind;

/// Not negative. Each of these throws InputError, placed at `name` or at one of its elements.
[[nodiscard]] Decimal number_of(nb::handle number, const std::string& name);

/// From a NumPy array, a pandas column or anything that can be iterated.
[[nodiscard]] ScaledColumn column_of(nb::handle numbers, const std::string& name, Rounding rounding,
                                     const Fits& fits, std::vector<Rounded>& rounded);

/// Throws unless it has `size` elements, and none is negative.
void require_amounts(const std::vector<Amount>& amounts, const std::string& name, std::size_t size);

}  // namespace ration::python
