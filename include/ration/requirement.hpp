// A rule such as `cost >= 20% of total cost per district`, in its parsed form.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

#include "ration/amount.hpp"

namespace ration {

/// An empty cell. `per` and `distinct` pass it over, and no sum may meet it.
inline constexpr Amount kNoValue = std::numeric_limits<Amount>::min();

/// A column that rules speak of. Give text a number for each different value.
struct Attribute {
  std::vector<Amount> cells{};  ///< One for each item, or for each slot.
  bool is_of_slots = false;
};

/// The copies of some items in some slots. A mask that is empty lets all through.
struct Subset {
  std::vector<bool> items{};
  std::vector<bool> slots{};
};

/// What is taken of the chosen copies.
struct Measure {
  enum class Kind {
    kCount,
    kSum,
    kAverage,   ///< Only as the one summand, against constants. It holds if there are no copies.
    kDistinct,  ///< How many different values they have.
  };

  Kind kind = Kind::kCount;
  std::size_t attribute = 0;  ///< Into `RulesProblem::attributes`; a count has none.
};

struct Summand {
  Measure measure{};
  Amount factor = 1;
  Subset where{};         ///< Within that of its requirement.
  bool is_total = false;  ///< It reaches past its requirement's `per` and `where`.
};

struct Threshold {
  Amount constant = 0;
  std::vector<Summand> summands{};  ///< Added to it.
};

/// A sum that lies from `min` to `max`. Multiply a rule through until its factors are whole.
struct Requirement {
  std::vector<Summand> summands{};
  std::optional<Threshold> min{};
  std::optional<Threshold> max{};
  /// An attribute. The rule holds for each value of it that `where` leaves, chosen or not.
  std::optional<std::size_t> per{};
  Subset where{};
};

struct Goal {
  bool minimizes = false;
  std::optional<Measure> measure{};  ///< In place of the items' values. It is no average.
};

/// How a plan stands to a requirement, for one value of its `per`.
struct RuleUsage {
  std::size_t requirement = 0;
  std::optional<Amount> per_value{};
  Amount used = 0;
  Amount copies = 1;  ///< Of an average: what `used` is to be divided by. It may be 0.
  std::optional<Amount> min{};
  std::optional<Amount> max{};
};

}  // namespace ration
