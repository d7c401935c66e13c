#pragma once

#include <span>
#include <string_view>

#include "render/document.hpp"

namespace ration {

/// Safe as an element's text or an attribute's value.
[[nodiscard]] std::string html_text(std::string_view text);

/// The blocks as elements, without a page around them.
[[nodiscard]] std::string to_html(std::span<const Block> blocks);

}  // namespace ration
