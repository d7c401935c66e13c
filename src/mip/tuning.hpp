#pragma once

#include <cstdint>

namespace ration::mip {

/// Work is in the units of LimitGuard. Tests change these, so that small programs reach every part.
struct Tuning {
  /// Without it, every node gets a linear program.
  bool enumerates = true;
  /// Unlike a time limit, it ends a search at the same place on every machine. A root's relaxation
  /// is always finished.
  std::size_t most_work = SIZE_MAX;
  /// Cuts, neighbourhoods and threads come in at once, and not only when a search proves long.
  bool is_eager = false;
};

/// What `search` throws past `most_work`.
struct OutOfWork {};

}  // namespace ration::mip
