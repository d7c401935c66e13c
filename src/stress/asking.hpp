// What a request to `stress` asks for. Each function throws InputError.
#pragma once

#include "service/request.hpp"
#include "stress/stress.hpp"

namespace ration::stress {

[[nodiscard]] Options options_asked(Request& request);

[[nodiscard]] shape::Shape shape_asked(Request& request);

}  // namespace ration::stress
