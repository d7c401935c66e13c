// The plain list of the knapsack literature: "count budget", then a pair of numbers per item.
#pragma once

#include "formats/sheet.hpp"
#include "formats/text.hpp"

namespace ration {

enum class ListOrder { kValueCost, kCostValue };

/// Whether the text begins with two lines of two numbers each.
[[nodiscard]] bool looks_like_item_list(const Text& text);

/// A closing row of zeros and ones (a published solution) is skipped. Throws InputError.
[[nodiscard]] Sheet read_item_list(const Text& text, ListOrder order);

}  // namespace ration
