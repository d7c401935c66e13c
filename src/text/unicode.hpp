// Helpers for UTF-8 text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ration {

struct Character {
  char32_t code;  ///< U+FFFD for a byte that is not valid UTF-8.
  std::size_t bytes;
};

/// `text` must not be empty.
[[nodiscard]] Character first_character(std::string_view text);

/// Moves `at` back to the first byte of its character.
[[nodiscard]] inline std::size_t character_start(std::string_view text, std::size_t at) {
  while (at > 0 && at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) --at;
  return at;
}

/// Such text is printable, and a column a byte.
[[nodiscard]] inline bool is_plain_ascii(std::string_view text) {
  bool is_plain = true;
  for (const char byte : text) is_plain &= static_cast<unsigned char>(byte - ' ') < 95;
  return is_plain;
}

[[nodiscard]] bool is_utf8(std::string_view text);

/// The bytes of the white space that `text` begins with, one character's worth; or 0. No-break,
/// full-width and zero-width spaces count.
[[nodiscard]] std::size_t space_bytes(std::string_view text);

/// The slow path of the next.
[[nodiscard]] std::string_view without_outer_spaces(std::string_view text);

[[nodiscard, gnu::always_inline]] inline std::string_view trimmed(std::string_view text) {
  const auto is_visible_ascii = [](char byte) { return byte > ' ' && byte < '\x7F'; };
  const bool is_bare =
      text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()));
  return is_bare ? text : without_outer_spaces(text);
}

/// Takes from `rest` what comes before `end`, and the one byte that separates there.
inline std::string_view take_before(std::size_t end, std::string_view& rest) {
  const std::string_view part = rest.substr(0, end);
  rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  return part;
}

/// For comparing what people type: compatibility forms unified, and case folded.
[[nodiscard]] std::string folded(std::string_view text);

/// With full-width digits, letters and marks as their ASCII twins. Unlike `folded`, it leaves 10²
/// alone.
[[nodiscard]] std::string narrowed(std::string_view text);

/// The terminal columns that `text` takes.
[[nodiscard]] std::size_t display_width(std::string_view text);

/// With control characters and bad bytes spelled out, so that they cannot act on a terminal.
[[nodiscard]] std::string printable(std::string_view text);

/// Printable, shortened and in double quotes, for a message.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The parts of `text` between single `mark`s. One at the very end begins no further part.
[[nodiscard]] std::vector<std::string> split_at(char mark, std::string_view text);

[[nodiscard]] std::string joined(const std::vector<std::string>& parts, std::string_view between);

/// The name that `typed` is probably a slip for, or an empty string.
[[nodiscard]] std::string nearest_name(std::string_view typed,
                                       const std::vector<std::string>& names);

}  // namespace ration
