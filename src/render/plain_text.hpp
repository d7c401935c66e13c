#pragma once

#include "render/document.hpp"

namespace ration {

/// For a terminal: columns line up by display width, and no text can act as a control sequence.
[[nodiscard]] std::string to_plain_text(const Document& document, bool colour = false);

}  // namespace ration
