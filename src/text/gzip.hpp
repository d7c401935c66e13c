#pragma once

#include <string>
#include <string_view>

namespace ration {

/// Throws InputError if the bytes are damaged, or unpack to more than kMaxInputBytes.
[[nodiscard]] std::string gunzip(const std::string& name, std::string_view bytes);

}  // namespace ration
