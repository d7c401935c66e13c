// Presolve (Savelsbergh, 1994), in exact arithmetic. Columns keep their places, so a solution needs
// no way back.
#pragma once

#include <span>

#include "core/limit_guard.hpp"
#include "mip/model.hpp"

namespace ration::mip {

/// Returns the greatest, which is 1 for no terms.
Amount divide_by_common_divisor(std::span<Term> terms);

/// Makes one row of those that limit the same sum. Their terms are by rising column.
void merge_equal_rows(Model& model, LimitGuard& guard);

/// Narrows each column to what each row alone allows. Returns false if there is no solution.
[[nodiscard]] bool tighten_bounds(Model& model, LimitGuard& guard);

/// A decision that is worth nothing or less needs no more than would keep its rows by itself, or
/// than `kept`, which is positive. Rules out what none of the `wanted` best solutions needs.
void limit_by_dominance(Model& model, Amount kept, std::size_t wanted, LimitGuard& guard);

/// Takes out fixed columns, common divisors and limits that cannot fail, and then rows without a
/// limit. No column is unlimited. Returns false if there is no solution.
[[nodiscard]] bool simplify_rows(Model& model, LimitGuard& guard);

/// For each column, whether a row could fail as it rises.
[[nodiscard]] std::vector<bool> locked_upward(const Model& model);

}  // namespace ration::mip
