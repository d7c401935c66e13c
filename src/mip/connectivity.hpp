#pragma once

#include <functional>

#include "mip/domain.hpp"

namespace ration::mip {

/// For each variable, the first of those that it is connected to through free variables and the
/// rows that `ties` picks.
[[nodiscard]] std::vector<std::uint32_t> leaders_of(const Domain& domain,
                                                    const std::function<bool(std::size_t)>& ties);

}  // namespace ration::mip
