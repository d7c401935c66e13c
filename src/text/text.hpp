// Bytes to text: every reader gets valid UTF-8 with plain line feeds, however the file was saved.
#pragma once

#include "text/message.hpp"

namespace ration {

struct Text {
  std::string name;
  std::string content;

  /// Where `part`, a view into `content`, begins.
  [[nodiscard]] Position position_of(std::string_view part) const;
  [[noreturn]] void fail(std::string_view part, std::string cause) const;
  /// An empty view just after the last character that is not white space.
  [[nodiscard]] std::string_view end() const;
};

/// Unpacks gzip. Then decodes by byte order mark, else by `encoding` if it is not empty, else as
/// UTF-16 or UTF-8 if the bytes are that, else by a guess (CP949, Windows-1252) that goes to
/// `notes`.
[[nodiscard]] Text decode(std::string name, std::string bytes, const std::string& encoding,
                          Notes& notes);

/// Throws InputError if the bytes are damaged, or unpack to more than kMaxInputBytes.
[[nodiscard]] std::string gunzip(const std::string& name, std::string_view bytes);

}  // namespace ration
