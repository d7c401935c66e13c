// Binary arithmetic leaves its trace in the last digits: 0.1 + 0.2 prints as 0.30000000000000004.
#pragma once

#include "number/scaling.hpp"

namespace ration {

enum class Precision { kDouble, kSingle };

/// The short decimal that `number` misses only by such a trace, if there is one.
[[nodiscard]] std::optional<Decimal> without_noise(Decimal number,
                                                   Precision precision = Precision::kDouble);

/// The noisy rows, without their noise. None if most long numbers of the column are not noisy:
/// among those, some look so by chance.
[[nodiscard]] std::vector<RowNumber> find_noise(const Decimals& column,
                                                Precision precision = Precision::kDouble);

}  // namespace ration
