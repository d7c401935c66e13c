// The small text files through which Linux describes itself. What is missing reads as empty.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ration {

[[nodiscard]] std::string read_system_file(const std::string& path);

/// The first number after `label`, past blanks; nothing if a word such as "max" stands there.
[[nodiscard]] std::optional<std::size_t> number_after(std::string_view text,
                                                      std::string_view label = "");

}  // namespace ration
