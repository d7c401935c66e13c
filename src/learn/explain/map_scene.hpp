// Rain's scene, for both methods: the legs that the search tries, then the walk along the route.
#pragma once

#include "learn/explain/scene.hpp"

namespace ration::explain {

/// The map, its gauges, and the opening frame.
[[nodiscard]] Scene open_map_scene(const rain::Map& map, const std::string& title,
                                   const Narrator& narrator);

/// Adds the walk and the closing frame, after `shown` of `total` steps of the search.
[[nodiscard]] std::string close_map_scene(Scene& scene, const rain::Map& map,
                                          const RouteResult& result, std::uint64_t shown,
                                          std::uint64_t total, const Narrator& narrator);

}  // namespace ration::explain
