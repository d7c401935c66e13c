// One input of a shape, as values that mirror its parts.
#pragma once

#include <functional>

#include "core/random.hpp"
#include "stress/shape/shape.hpp"

namespace ration::shape {

struct Value;
/// One for each part of a block.
using Values = std::vector<Value>;

struct Value {
  Amount number = 0;  ///< A number, the choice taken, a grid's columns, or a graph's vertices.
  std::vector<Amount> elements{};  ///< Of a list; a grid's cells; or both ends of each edge.
  std::vector<Values> rows{};      ///< The repetitions, what follows each edge, or the choice.
};

/// How the free values are drawn.
struct Style {
  enum class Order {
    kRandom,
    kRising,   ///< Lists rise, and a tree is a path.
    kFalling,  ///< Lists fall, and a tree is a star.
  };

  std::function<Amount(const Part&, Amount least, Amount most, Random&)> pick;
  Order order = Order::kRandom;
};

inline constexpr std::size_t kMostValues = 10'000'000;

/// No input has these values; the cause names the part.
struct NoInput : InputError {
  using InputError::InputError;
};

/// Where the style's picks leave a later range empty, they are nudged inward. Throws NoInput.
[[nodiscard]] Values draw(const Shape& shape, const Style& style, Random& random,
                          std::size_t most_values = kMostValues);

/// The legal input that is nearest to `wish`, whatever was done to that. Throws NoInput.
[[nodiscard]] Values conform(const Shape& shape, const Values& wish,
                             std::size_t most_values = kMostValues);

[[nodiscard]] std::string write(const Shape& shape, const Values& values);

}  // namespace ration::shape
