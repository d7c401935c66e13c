#pragma once

#include "core/limit_guard.hpp"
#include "mip/cutoff.hpp"
#include "mip/program.hpp"
#include "mip/tuning.hpp"

namespace ration::mip {

struct TreeSize {
  std::size_t nodes;
  bool is_whole;  ///< The tuning's limit on nodes did not cut it short.
};

/// Sees every point within `ranges` that reaches the cutoff's target.
TreeSize search_within(const Program& program, std::span<const Between> ranges, Cutoff& cutoff,
                       const Tuning& tuning, LimitGuard& guard);

}  // namespace ration::mip
