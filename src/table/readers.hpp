// The formats that hold a table. Each has a file of its own.
#pragma once

#include "table/header.hpp"
#include "table/json.hpp"
#include "table/table.hpp"

namespace ration {

/// With the separator under which a row meets the wishes. Throws InputError.
[[nodiscard]] Table read_csv(const std::shared_ptr<const Text>& text, ColumnWishes wishes);

/// What stood between quotes, with its doubled quotes made single.
[[nodiscard]] std::string unquoted(std::string_view inside);

[[nodiscard]] bool looks_like_workbook(std::string_view bytes);

/// A sheet of an .xlsx file without its header chosen. `sheet` is a name or a number
/// from 1; if it is empty, the first visible sheet with cells is read. Throws InputError.
[[nodiscard]] Table read_workbook(const std::string& name, std::string_view bytes,
                                  const std::string& sheet, Notes& notes);

[[nodiscard]] bool looks_like_json(const Text& text);

/// JSON Lines become one list. Throws InputError.
[[nodiscard]] std::shared_ptr<const JsonDocument> parse_json_file(const Text& text);

/// The member that holds the table, such as `items`; null if there is none of the usual names.
[[nodiscard]] const Json* table_member(const Json& root);

[[nodiscard]] TableReader json_reader(std::shared_ptr<const JsonDocument> document,
                                      std::string name);

}  // namespace ration
