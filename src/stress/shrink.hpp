#pragma once

#include "stress/pool.hpp"
#include "stress/subject.hpp"

namespace ration::stress {

/// The simplest legal input found, within a few seconds, that fails as `failure` does.
[[nodiscard]] Trial shrink(Trial failure, const Subject& subject, const Pool& pool,
                           std::uint64_t seed);

}  // namespace ration::stress
