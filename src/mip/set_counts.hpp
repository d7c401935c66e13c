#pragma once

#include "mip/moves.hpp"

namespace ration::mip {

struct Halves {
  std::size_t cheap_moves;
  double sets;  ///< Of the cheap moves and of the dear ones, together.
};

/// Where to part the moves so that the fewest sets of them fit the gap in losses or, given a sum
/// that all shift the same way, fit its limit. A rough count; infinite past `most_sets`.
[[nodiscard]] Halves halve(const Moves& node, Amount gap, std::optional<std::size_t> sum,
                           double most_sets);

}  // namespace ration::mip
