#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "ration/amount.hpp"
#include "ration/limits.hpp"
#include "ration/result.hpp"

namespace ration {

/// As `Item::copies`: any number may be taken.
inline constexpr Amount kUnlimited = std::numeric_limits<Amount>::max();

/// From `min` to `max`, both included and not negative.
struct Between {
  Amount min = 0;
  Amount max = kUnlimited;
};

struct Item {
  Amount value = 0;   ///< Of one copy. An item worth nothing or less is never taken.
  Amount cost = 0;    ///< Of one copy; not negative.
  Amount copies = 1;  ///< How many may be taken; not negative.
};

struct PackProblem {
  std::vector<Item> items{};
  Amount budget = 0;  ///< Not negative. It may be used up exactly.
};

struct Choice {
  std::size_t index = 0;  ///< Into `PackProblem::items`, from 0.
  Amount count = 1;
  friend bool operator==(const Choice&, const Choice&) = default;
};

/// The plan lists the chosen items by rising index.
using PackResult = Result<Choice>;

/// Chooses the items of greatest total value whose costs fit the budget.
///
/// Stops at `limits` with the best selection so far and a bound on the optimum.
/// Throws InputError if a cost, a number of copies or the budget is negative, if the total is
/// unbounded, or if it could pass kMaxTotal.
/// Time: linear on typical input; O(items × budget) at worst.
[[nodiscard]] PackResult solve(const PackProblem& problem, const Limits& limits = {});

}  // namespace ration
