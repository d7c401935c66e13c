// Bytes to text: every reader gets valid UTF-8 with plain line feeds, however the file was saved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ration/error.hpp"

namespace ration {

/// What was guessed or left out while reading, for standard error.
using Notes = std::vector<std::string>;

struct Text {
  std::string name;
  std::string content;

  /// Where `part`, a view into `content`, begins.
  [[nodiscard]] Position position_of(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, std::string cause) const;
  /// An empty view just after the last character that is not white space.
  [[nodiscard]] std::string_view end() const;
};

/// Decodes by byte order mark, else by `encoding` if it is not empty, else as UTF-16 or UTF-8 if
/// the bytes are that, else by a guess (CP949, Windows-1252) that goes to `notes`.
[[nodiscard]] Text decode(std::string name, std::string bytes, const std::string& encoding,
                          Notes& notes);

}  // namespace ration
