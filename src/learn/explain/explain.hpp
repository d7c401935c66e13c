// A walk-through of one input, written from the steps that the methods report as they solve it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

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
  std::vector<std::string> scenes;  ///< JSON for the page's player: one per method shown.
};

[[nodiscard]] WalkThrough walk_through(const Dungeon::Input& input, const Options& options,
                                       const Texts& say);
[[nodiscard]] WalkThrough walk_through(const Rain::Input& input, const Options& options,
                                       const Texts& say);
[[nodiscard]] WalkThrough walk_through(const Cramming::Input& input, const Options& options,
                                       const Texts& say);

}  // namespace ration::explain
