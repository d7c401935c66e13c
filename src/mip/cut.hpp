#pragma once

#include "mip/domain.hpp"

namespace ration::mip {

/// A cutting plane: every point of a domain has a sum of at most `limit`.
struct Cut {
  std::vector<Term> terms;
  Wide limit = 0;
};

/// What a separator looks at. The amounts only choose the cuts, which are valid whatever they are.
struct FractionalPoint {
  const Domain& domain;
  std::span<const double> amounts;  ///< Of each quantity.
};

}  // namespace ration::mip
