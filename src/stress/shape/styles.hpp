// The kinds of input that a shape gives.
#pragma once

#include "stress/shape/instance.hpp"
#include "stress/stage.hpp"

namespace ration::shape {

struct InputStyle {
  std::string_view name;
  std::string_view about;
  stress::Stage stage;
  std::size_t per_round;  ///< 0 if once is enough.
  std::function<Style(Random&)> style;
};

/// They refer to the shape. Edges come first, and the others from small to large.
[[nodiscard]] std::vector<InputStyle> styles_of(const Shape& shape);

/// Throws InputError if the shape has no small input, or if its largest passes the limit.
void require_inputs(const Shape& shape);

}  // namespace ration::shape
