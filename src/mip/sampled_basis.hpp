// A large program is mostly many small blocks, such as groups or items with what they need, under a
// few long rows. A sample of the blocks, under its share of those rows' limits, gives them nearly
// the right multipliers. From there the simplex settles each other block once, and not again and
// again.
#pragma once

#include "mip/domain.hpp"

namespace ration::mip {

/// Empty if the program is not of that kind. `domain` is the whole of it, propagated.
[[nodiscard]] std::vector<std::uint32_t> sampled_basis(const Domain& domain, LimitGuard& guard);

}  // namespace ration::mip
