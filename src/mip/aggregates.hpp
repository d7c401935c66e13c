// Sums that no rule may limit, but that are worth branching on.
//
// The bound falls sharply once the count of all copies is whole (Vasquez and Hao, 2001).
//
// Prices that end in .99 are 100 × quotient − 1, so their sum is 100 × the quotients' sum − the
// count. Branching on single variables takes exponential time to see that such a sum cannot hit a
// round budget; one branch on the quotients shows it (Krishnamoorthy and Pataki, 2009).
#pragma once

#include "mip/program.hpp"

namespace ration::mip {

/// Adds them as rows that always hold, or marks the rows that are there. Comes before `finish`.
void add_aggregates(Program& program);

}  // namespace ration::mip
