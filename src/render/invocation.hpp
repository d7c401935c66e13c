// A request as it would be typed elsewhere. Whatever the user wrote stays text there.
#pragma once

#include "service/request.hpp"

namespace ration {

/// For a POSIX shell, which must not take it for an option.
[[nodiscard]] std::string shell_path(const std::string& path);

// Each is for a request that names a file, and whose options were typed.

[[nodiscard]] std::string as_command_line(const Request& request);
[[nodiscard]] std::string as_python_call(const Request& request);

}  // namespace ration
