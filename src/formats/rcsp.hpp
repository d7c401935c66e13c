// OR-Library's rcsp files (Beasley and Christofides, 1989): "NODES ARCS RESOURCES", the limits,
// what each node uses, and the arcs. The trip is from the first node to the last.
#pragma once

#include "network/route_file.hpp"

namespace ration {

[[nodiscard]] bool looks_like_rcsp(const Text& text);

/// The upper limit becomes the reserve. Throws InputError, also for several resources.
[[nodiscard]] RouteFile read_rcsp(const Text& text);

}  // namespace ration
