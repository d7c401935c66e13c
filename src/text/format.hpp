// fmt's implementation is compiled once, in format.cpp: its shared library would slow every start,
// and its header-only mode every build.
#pragma once

#include <fmt/core.h>

#include <string>

namespace ration {

[[nodiscard]] std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);

template <class... Arguments>
[[nodiscard]] std::string formatted(fmt::format_string<const Arguments&...> pattern,
                                    const Arguments&... arguments) {
  return format_arguments(pattern, fmt::make_format_args(arguments...));
}

}  // namespace ration
