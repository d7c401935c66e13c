// The columns that edge lists and query files share.
#pragma once

#include "table/header.hpp"

namespace ration {

inline ColumnWish from_column() { return {{"from", "source", "src", "start", "origin", "출발"}}; }

inline ColumnWish to_column() {
  return {{"to", "target", "dst", "end", "goal", "destination", "도착"}};
}

}  // namespace ration
