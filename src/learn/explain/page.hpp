#pragma once

#include "learn/explain/explain.hpp"

namespace ration::explain {

/// One self-contained page: the player, above the whole walk-through as plain HTML.
[[nodiscard]] std::string to_page(const WalkThrough& walk, const Texts& say);

}  // namespace ration::explain
