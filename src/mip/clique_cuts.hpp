// Cliques (Padberg, 1973). Of variables that exclude each other in pairs, only one can be taken,
// though the relaxation may take half of each.
#pragma once

#include "mip/cut.hpp"

namespace ration::mip {

/// Grows one greedily from each fractional variable, until the guard's work reaches `until_work`.
[[nodiscard]] std::vector<Cut> clique_cuts(const FractionalPoint& point, LimitGuard& guard,
                                           Work until_work);

}  // namespace ration::mip
