// The options that state rules, by their names in the table of options.
#pragma once

#include <span>

#include "sheet/sheet.hpp"

namespace ration {

[[nodiscard]] bool states_a_rule(const Value& option);

/// Whether any can put a row into the plan that adds nothing to it.
[[nodiscard]] bool may_force_rows(std::span<const Value> options);

/// A row's name that one of them uses; empty if none does.
[[nodiscard]] std::string_view first_name_in(std::span<const Value> options);

/// Throws InputError.
[[nodiscard]] std::vector<std::size_t> skipped_rows(std::span<const Value> options,
                                                    const Labels& labels, std::size_t rows);

/// Adds those of `options` that state one. Throws InputError.
void add_rules(std::span<const Value> options, Sheet& sheet);

}  // namespace ration
