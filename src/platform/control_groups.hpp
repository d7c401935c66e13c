// What Linux's control groups allow this process, in version 1 or 2. A limit on any enclosing
// group holds too. `root` stands before every path that is read.
#pragma once

#include <cstddef>
#include <string>

namespace ration {

/// SIZE_MAX without a limit. Cached files count as free, as the system gives them up.
[[nodiscard]] std::size_t memory_left_in_groups(const std::string& root = "");

/// The quota of processor time, rounded up to whole cores. SIZE_MAX without one.
[[nodiscard]] std::size_t cores_in_groups(const std::string& root = "");

}  // namespace ration
