#pragma once

#include "rules/strategy.hpp"

namespace ration::rules {

/// Gives a maximum to each decision that `limit_copies` left without one, and may put plans into
/// `pool` on the way. Returns false if no other plan could get a place. Throws UnlimitedCopies.
[[nodiscard]] bool settle_unlimited_copies(Formulation& formulation, mip::SolutionPool& pool,
                                           const Context& context);

}  // namespace ration::rules
