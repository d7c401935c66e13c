#pragma once

#include "pack/technique.hpp"

namespace ration::pack {

/// What the table would take; endless if the budget is too large for a table.
[[nodiscard]] Work table_work(SearchContext& context);

/// Proves a best selection, once its rows fit. Time O(pieces × budget), or less if the budget is
/// near the total cost; memory O(budget).
[[nodiscard]] TechniquePointer start_table(SearchContext& context);

}  // namespace ration::pack
