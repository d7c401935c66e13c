#pragma once

#include "mip/components.hpp"

namespace ration::mip {

/// The general Solver. `domain` is propagated.
bool branch_and_cut(Domain& domain, const SearchContext& context, const OnBound& on_bound,
                    Work until_work);

}  // namespace ration::mip
