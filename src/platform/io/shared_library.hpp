#pragma once

#include <string>

namespace ration {

/// A function of the shared library `name`, which is loaded for good. Null if either is missing.
[[nodiscard]] void* find_in_library(const std::string& name, int version, const char* function);

}  // namespace ration
