#pragma once

#include "core/limit_guard.hpp"

namespace ration::mip {

/// Tests change these, so that small programs reach every part.
struct Tuning {
  /// Without it, every node gets a linear program.
  bool enumerates = true;
  /// Unlike a time limit, it ends a search at the same place on every machine. With none, only
  /// the model's greedy order is tried; with any, a root's relaxation is finished.
  Work most_work = kEndlessWork;
  /// Cuts, neighbourhoods and threads come in at once, and not only when a search proves long.
  bool is_eager = false;
};

}  // namespace ration::mip
