// Under shares of a total, rounding fails: a share that is filled to the brim needs the total just
// where it was. Held within a margin, and with each share made safe for all of that, a total is
// only one more sum with limits.
#pragma once

#include "mip/cutoff.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {

/// Looks for a point whose totals are near the relaxation's, with ever wider margins. Does nothing
/// for a program without totals.
void search_with_totals_held(const Domain& domain, const Simplex& simplex,
                             const SearchContext& context);

}  // namespace ration::mip
