#pragma once

#include <string_view>

#include "ration/amount.hpp"

namespace ration {

struct PuzzleFacts {
  std::string_view name;
  std::string_view number;  ///< On the Baekjoon online judge.
  std::string_view textbook_method;
  double seconds_allowed;
  std::size_t megabytes_allowed;
};

/// An official bound on a number of the input.
struct Bound {
  std::string_view name;
  Amount least;
  Amount most;

  [[nodiscard]] constexpr bool admits(Amount amount) const {
    return amount >= least && amount <= most;
  }
};

/// Whether input past the official bounds is refused.
enum class Strictness { kLenient, kStrict };

}  // namespace ration
