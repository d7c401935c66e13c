// Lifted covers (Balas, 1975). If some binary variables together pass a limit, one of them must
// stay out; another that weighs as much as the heaviest h of them counts h times.
#pragma once

#include "mip/cut.hpp"

namespace ration::mip {

/// Of the row's upper limit, or with a `sign` of -1, its lower one.
[[nodiscard]] std::optional<Cut> cover_cut(const FractionalPoint& point, std::size_t row, int sign);

}  // namespace ration::mip
