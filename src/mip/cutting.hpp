#pragma once

#include "mip/simplex.hpp"

namespace ration::mip {

/// The domain's program with more rows, which rule out no point of the domain. Nothing unless they
/// close enough of the gap to `target` to pay for themselves. Takes about so much work.
[[nodiscard]] std::optional<Program> strengthened(const Domain& domain, const Simplex& root,
                                                  Amount target, Work work, LimitGuard& guard);

}  // namespace ration::mip
