#pragma once

#include "formats/reader.hpp"
#include "table/readers.hpp"

namespace ration::test {

inline Text text_of(std::string bytes) {
  Notes notes;
  return decode("in", std::move(bytes), "", notes);
}

/// Of a file called "in", with JSON as a table.
inline Content content_of(const std::string& bytes, Purpose purpose, std::string_view format = "") {
  Notes notes;
  Source source("in", bytes, notes);
  Content content = pick_format(source, purpose, format).read(source);
  const auto* json = std::get_if<std::shared_ptr<const JsonDocument>>(&content);
  if (json == nullptr) return content;
  return json_reader(*json, "in");
}

}  // namespace ration::test
