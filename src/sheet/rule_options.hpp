// The options that state rules, by their names in the table of options.
#pragma once

#include <span>

#include "sheet/sheet.hpp"

namespace ration {

[[nodiscard]] bool states_a_rule(const Value& option);

/// Adds those of `options` that state one. Throws InputError.
void add_rules(std::span<const Value> options, Sheet& sheet);

}  // namespace ration
