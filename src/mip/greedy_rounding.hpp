#pragma once

#include "mip/cutoff.hpp"
#include "mip/simplex.hpp"

namespace ration::mip {

/// `domain` is propagated, and has no free variable.
void offer_fixed(const Domain& domain, Cutoff& cutoff);

/// Raises the variables of `order` in turn, and leaves the rest as low as they can be.
void fill_greedily(Domain& domain, std::span<const std::uint32_t> order, Cutoff& cutoff);

/// Rounds the relaxation's point a variable at a time, the fullest first, and propagates each. It
/// takes one pass, whatever the size, and works on a simplex that was stopped.
void round_greedily(Domain& domain, const Simplex& simplex, const SearchContext& context);

}  // namespace ration::mip
