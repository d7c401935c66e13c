// The letters that all text maps share: S the start, E the goal, U a station.
#pragma once

#include <optional>
#include <vector>

#include "ration/network.hpp"
#include "text/text.hpp"

namespace ration {

struct GridMarkers {
  std::optional<Node> start;
  std::optional<Node> goal;
  std::vector<Node> stations;

  /// Records the letter that `cell` begins with. Throws InputError at a second S or E, and at any
  /// other character, saying that a cell is one of `legend`.
  void record(const Text& text, std::string_view cell, Node node, std::string_view legend);
};

}  // namespace ration
