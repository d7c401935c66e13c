// A table in JSON: a list of objects, or of lists under a header; an object of columns; JSON Lines;
// or any of the first three as a member of an object, perhaps beside a "budget".
#pragma once

#include "table/json.hpp"

namespace ration {

[[nodiscard]] bool looks_like_json(const Text& text);

struct TableFile {
  Text text;
  std::string budget{};  ///< If the file states one.
};

/// Each gives comma-separated text, and throws InputError.
[[nodiscard]] Text table_of_json(const std::string& name, const Json& rows);
[[nodiscard]] TableFile read_json_table(const Text& text);

}  // namespace ration
