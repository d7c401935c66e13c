#include "stress/reductions.hpp"

#include <algorithm>
#include <cstdlib>

namespace ration::stress {
namespace {

constexpr Amount kMostRunsOfALength = 32;
constexpr Amount kMostCountedDown = 30;

}  // namespace

std::vector<Span> runs_to_cut(Amount size) {
  std::vector<Span> runs;
  for (Amount count = size; count > 0; count /= 2) {
    const Amount fitting = size / count;
    // Later ones go first, since what comes later may refer to what came before.
    for (Amount run = 0; run < (fitting > kMostRunsOfALength ? 1 : fitting); ++run)
      runs.push_back({size - (run + 1) * count, count});
    if (fitting > kMostRunsOfALength || size % count != 0) runs.push_back({0, count});
  }
  return runs;
}

std::vector<Amount> nearer_to_zero(Amount number) {
  const Amount sign = number < 0 ? -1 : 1;
  const Amount magnitude = std::abs(std::max(number, -INT64_MAX));
  Amount leading = 1;  // The place of its first digit.
  while (leading <= magnitude / 10) leading *= 10;
  const Amount rounded = (magnitude - 1) / leading * leading;
  std::vector<Amount> lower;
  for (const Amount candidate :
       {Amount{0}, Amount{1}, magnitude / 1000, magnitude / 10, magnitude / 2, rounded,
        magnitude <= kMostCountedDown ? magnitude - 1 : 0}) {
    if (candidate < magnitude && candidate >= 0 &&
        (lower.empty() || candidate > sign * lower.back()))
      lower.push_back(sign * candidate);
  }
  return lower;
}

}  // namespace ration::stress
