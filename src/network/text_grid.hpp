// A map drawn in text: S start, E goal, U station, # wall, . open, or a digit for heavier ground.
#pragma once

#include <optional>

#include "network/route_file.hpp"

namespace ration {

struct TextGrid {
  Grid grid;
  std::optional<Node> start;
  std::optional<Node> goal;
};

/// As opposed to a table, whose first rows have a header.
[[nodiscard]] bool looks_like_text_grid(const Text& text);

/// Throws InputError.
[[nodiscard]] TextGrid read_text_grid(const Text& text);

[[nodiscard]] RouteFile as_route_file(TextGrid map);

}  // namespace ration
