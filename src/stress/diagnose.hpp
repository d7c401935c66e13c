#pragma once

#include "stress/pool.hpp"
#include "stress/subject.hpp"

namespace ration::stress {

struct Diagnosis {
  std::string_view mistake;
  std::size_t matches;  ///< Inputs on which the program printed what the mistake gives.
  std::size_t inputs;
};

/// The known mistake that explains a wrong answer and the program's output on further inputs.
[[nodiscard]] std::optional<Diagnosis> diagnose(const Trial& failure, const Subject& subject,
                                                const Pool& pool, std::uint64_t seed);

}  // namespace ration::stress
