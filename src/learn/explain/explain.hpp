// A walk-through of one input, written from the steps that the methods report as they solve it.
#pragma once

#include "learn/explain/scene_json.hpp"
#include "learn/puzzles/catalog.hpp"

namespace ration::explain {

struct Options {
  bool fast = false;
  bool all = false;  ///< Leave nothing out.
  /// The textbook method is stopped here. The default covers cramming's largest table, and is
  /// reached within a tenth of a second.
  std::uint64_t max_steps = 2'000'000;
  bool with_scenes = false;
};

struct WalkThrough {
  Document document;                ///< It begins with the title and ends with the answer.
  std::vector<JsonMembers> scenes;  ///< For the page's player: one per method shown.
};

template <class Puzzle>
[[nodiscard]] WalkThrough walk_through(const typename Puzzle::Input& input, const Options& options,
                                       const Texts& say);

/// One self-contained page: the player, above the whole walk-through as plain HTML.
[[nodiscard]] std::string to_page(const WalkThrough& walk, const Texts& say);

}  // namespace ration::explain
