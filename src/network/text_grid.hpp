// A map drawn in text: S start, E goal, U station, # wall, . open, or a digit for heavier ground.
#pragma once

#include "network/route_file.hpp"

namespace ration {

/// As opposed to a table, whose first rows have a header.
[[nodiscard]] bool looks_like_text_grid(const Text& text);

/// Throws InputError.
[[nodiscard]] RouteFile read_text_grid(const Text& text);

/// The letters that all text maps share.
struct GridMarkers {
  std::optional<Node> start;
  std::optional<Node> goal;
  std::vector<Node> stations;

  /// Records the letter that `cell` begins with. Throws InputError at a second S or E, and at any
  /// other character, saying that a cell is one of `legend`.
  void record(const Text& text, std::string_view cell, Node node, std::string_view legend);
};

}  // namespace ration
