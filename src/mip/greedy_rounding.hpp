#pragma once

#include "mip/cutoff.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {

/// Rounds the relaxation's point a variable at a time, the fullest first, and propagates each. It
/// takes one pass, whatever the size, and works on a simplex that was stopped.
void round_greedily(Domain& domain, const Simplex& simplex, const SearchContext& context);

}  // namespace ration::mip
