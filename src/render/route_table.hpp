// Route results for people.
#pragma once

#include "network/route_file.hpp"
#include "render/document.hpp"

namespace ration {

[[nodiscard]] Document describe(const Trip& trip, const RouteResult& result,
                                const RouteLabels& labels);
/// One line, for one of many trips.
[[nodiscard]] std::string describe_in_brief(const Trip& trip, const RouteResult& result,
                                            const RouteLabels& labels);
[[nodiscard]] Document describe(const Tradeoff& tradeoff, const RouteLabels& labels);

/// What is proven, and where the walk refills or why there is none.
[[nodiscard]] std::string verdict_on(const RouteResult& result, const RouteLabels& labels);

}  // namespace ration
