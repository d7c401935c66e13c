// OR-Library's knapsacks with several budgets. mknap1 and mknapcb list a count, and then for each
// instance "ITEMS BUDGETS OPTIMUM", the values, the costs and the budgets. mknap2 has prose, and
// then for each "problem NAME", "BUDGETS ITEMS", the values, the budgets, the costs and the
// optimum.
#pragma once

#include "sheet/sheet.hpp"

namespace ration {

[[nodiscard]] bool looks_like_mknap(const Text& text);

/// A sheet for each instance. Published optima are skipped. Throws InputError.
[[nodiscard]] std::vector<Sheet> read_mknap(const Text& text);

}  // namespace ration
