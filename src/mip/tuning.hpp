#pragma once

#include <cstdint>

namespace ration::mip {

struct Tuning {
  /// Without it, every node gets a linear program: only tests want that.
  bool enumerates = true;
  /// In one tree. Unlike a time limit, it ends a search at the same place on every machine.
  std::size_t most_nodes = SIZE_MAX;
  /// Between two looks around the best point. Most trees end before the first.
  std::size_t nodes_per_pause = 100;
};

/// What `search` throws past `most_nodes`.
struct OutOfNodes {};

}  // namespace ration::mip
