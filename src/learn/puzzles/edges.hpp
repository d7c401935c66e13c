#pragma once

#include <vector>

namespace ration {

/// For each edge input, which of `count` numbers are at their greatest and not at their least. Any
/// two numbers take all four pairs of bounds (a covering array): their places differ in some bit,
/// and each bit gives a pattern and its opposite. The first pattern is all least.
[[nodiscard]] inline std::vector<std::vector<bool>> edge_patterns(std::size_t count) {
  std::vector<std::vector<bool>> patterns;
  for (std::size_t bit = 0; bit < count || bit == 0; bit = bit == 0 ? 1 : 2 * bit) {
    std::vector<bool> pattern(count);
    for (std::size_t place = 0; place < count; ++place) pattern[place] = (place & bit) != 0;
    patterns.push_back(pattern);
    pattern.flip();
    patterns.push_back(pattern);
  }
  return patterns;
}

}  // namespace ration
