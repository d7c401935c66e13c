// Simpler inputs of a shape.
#pragma once

#include "stress/shape/instance.hpp"

namespace ration::shape {

using Edit = std::function<void(Values&)>;

/// Changes to try, the boldest first. Each needs `conform` afterwards, and refers to the shape.
[[nodiscard]] std::vector<Edit> simplifications(const Shape& shape, const Values& values);

/// The sum of the magnitudes. Of two inputs as long, the lighter is the simpler.
[[nodiscard]] double weight_of(const Values& values);

}  // namespace ration::shape
