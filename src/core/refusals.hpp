// The errors that all models share. They are out of line to keep validating loops small.
#pragma once

#include <string_view>

#include "ration/amount.hpp"
#include "ration/error.hpp"

namespace ration {

inline constexpr std::string_view kLimitName = "the limit of 2^62 (4611686018427387904)";

/// The position `list[index]`.
[[nodiscard]] Position element(std::string_view list, std::size_t index);

[[noreturn]] void refuse_negative(Position position, std::string_view what, Amount amount);

/// `what` is the start of a sentence, such as "the total value could pass".
[[noreturn]] void refuse_past_limit(Position position, std::string_view what);

}  // namespace ration
