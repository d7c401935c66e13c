// The input of `route`, which `check` reads too.
#pragma once

#include "command.hpp"
#include "ration/route.hpp"

namespace ration::cli {

[[nodiscard]] Options route_options();

[[nodiscard]] RouteProblem load_route(const Arguments& arguments);

}  // namespace ration::cli
