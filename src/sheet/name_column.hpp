#pragma once

#include "table/roles.hpp"

namespace ration {

/// The one that the user gave, one of the usual titles, or a guess among the columns that have no
/// role. `referred` is a name that a rule uses, or is empty. Throws InputError.
[[nodiscard]] std::optional<std::size_t> find_name_column(const Table& table, Roles& roles,
                                                          std::string_view referred);

}  // namespace ration
