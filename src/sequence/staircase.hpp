#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "core/exact.hpp"

namespace ration::sequence {

struct Stair {
  Amount least_used;
  Amount most_value;
};

/// A few steps that lie above all (used, value) pairs of some set of plans. Plans of different
/// counts lie far apart, and one step for them all would hide that nothing lies between. They rise
/// in use and value; the last is repeated to fill the room.
using Staircase = std::span<const Stair>;

inline constexpr std::size_t kMostStairs = 4;
inline constexpr Amount kOutOfReach = -1;

/// kOutOfReach if no plan uses so little.
[[nodiscard]] inline Amount most_value_within(Staircase stairs, Amount used) {
  Amount most = kOutOfReach;
  for (const Stair& stair : stairs) most = stair.least_used <= used ? stair.most_value : most;
  return most;
}

/// Fills `joined` for the plans of `skipping`, and those of `taking` with one more job that fit the
/// budget. There must be some.
inline void join(Staircase skipping, Staircase taking, Amount use, Amount value, Amount budget,
                 std::span<Stair> joined) {
  std::array<Stair, 2 * kMostStairs> all{};
  std::size_t count = 0;
  const auto add = [&](Stair stair) {
    if (count == 0 || stair.most_value > all[count - 1].most_value) all[count++] = stair;
  };
  auto plain = skipping.begin();
  for (const auto& [least_used, most_value] : taking) {
    if (least_used > budget - use) break;
    for (; plain != skipping.end() && plain->least_used < least_used + use; ++plain) add(*plain);
    add({least_used + use, most_value + value});
  }
  std::for_each(plain, skipping.end(), add);
  for (; count > joined.size(); --count) {
    std::size_t lowest = 1;
    const auto width = [&](std::size_t at) { return all[at].least_used - all[at - 1].least_used; };
    for (std::size_t at = 2; at < count; ++at) lowest = width(at) < width(lowest) ? at : lowest;
    all[lowest - 1].most_value = all[lowest].most_value;
    std::copy(all.begin() + lowest + 1, all.begin() + count, all.begin() + lowest);
  }
  for (std::size_t at = 0; at < joined.size(); ++at) joined[at] = all[std::min(at, count - 1)];
}

}  // namespace ration::sequence
