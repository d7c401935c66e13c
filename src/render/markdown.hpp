#pragma once

#include "render/document.hpp"

namespace ration {

/// With GitHub's tables, which blog engines read too.
[[nodiscard]] std::string to_markdown(const Document& document);

}  // namespace ration
