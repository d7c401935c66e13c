// A result can be many times larger as text than as data, so long text leaves in parts.
#pragma once

#include <functional>
#include <string_view>

namespace ration {

/// Takes the parts of a long text. Who is given one returns only the rest, which for a short text
/// is all of it. With a null sink, that is always so.
using TextSink = std::function<void(std::string_view)>;

inline constexpr std::size_t kBytesPerPart = std::size_t{1} << 20;

}  // namespace ration
