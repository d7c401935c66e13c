#pragma once

#include <span>

#include "table/numbers.hpp"

namespace ration {

/// Whether the last row, called `name`, is a total: so labelled or unnamed, and the sum of the rows
/// above it wherever it is filled in. Throws InputError if it is labelled but is not the sum.
[[nodiscard]] bool ends_in_total_row(const Text& text, std::span<const NumberColumn> columns,
                                     const std::string& name, DecimalMark mark);

}  // namespace ration
