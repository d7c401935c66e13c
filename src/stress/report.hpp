#pragma once

#include "stress/stress.hpp"

namespace ration::stress {

[[nodiscard]] Document describe(const Outcome& outcome, const Subject& subject, const Texts& say);

[[nodiscard]] std::string to_json(const Outcome& outcome, const Texts& say);

}  // namespace ration::stress
