#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>

#include "text/format.hpp"

namespace ration {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kQuotedCharacters = 40;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_bad_byte(Character character) {
  return character.code == kReplacement && character.bytes == 1;
}

bool is_space(char32_t code) {
  if (code < 0x80) return code == ' ' || (code >= '\t' && code <= '\r');
  return code == 0x85 || code == 0xA0 || code == 0x1680 || (code >= 0x2000 && code <= 0x200F) ||
         code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x205F || code == 0x2060 ||
         code == 0x3000 || code == 0xFEFF;
}

bool is_control(char32_t code) {
  const bool reorders_text =
      (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || reorders_text;
}

std::size_t edit_distance(std::string_view left, std::string_view right) {
  std::vector<std::size_t> before(right.size() + 1);
  std::vector<std::size_t> last(right.size() + 1);
  std::vector<std::size_t> row(right.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= left.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= right.size(); ++j) {
      const std::size_t replaced = last[j - 1] + (left[i - 1] == right[j - 1] ? 0 : 1);
      row[j] = std::min({replaced, last[j] + 1, row[j - 1] + 1});
      const bool swapped =
          i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1];
      if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
    }
    before.swap(last);
    last.swap(row);
  }
  return last.back();
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return {lead, 1};
  utf8proc_int32_t code = 0;
  const auto bytes =
      utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &code);
  if (bytes < 0) return {kReplacement, 1};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(bytes)};
}

bool is_utf8(std::string_view text) {
  unsigned char all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
  if (all_bits < 0x80) return true;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (is_bad_byte(character)) return false;
    text.remove_prefix(character.bytes);
  }
  return true;
}

std::size_t space_bytes(std::string_view text) {
  if (text.empty()) return 0;
  const Character character = first_character(text);
  return is_space(character.code) ? character.bytes : 0;
}

std::string_view without_outer_spaces(std::string_view text) {
  while (const std::size_t bytes = space_bytes(text)) text.remove_prefix(bytes);
  while (!text.empty()) {
    const std::size_t last = character_start(text, text.size() - 1);
    if (space_bytes(text.substr(last)) == 0) break;
    text = text.substr(0, last);
  }
  return text;
}

std::string folded(std::string_view text) {
  if (is_plain_ascii(text)) {
    std::string lower(text);
    for (char& letter : lower) {
      if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lower;
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto options = static_cast<utf8proc_option_t>(
      UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  const auto size =
      utf8proc_map(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &mapped, options);
  if (size < 0) return std::string(text);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)};
}

std::string narrowed(std::string_view text) {
  if (text.find('\xEF') == std::string::npos) return std::string(text);  // Their first byte.
  std::string narrow;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code >= 0xFF01 && code <= 0xFF5E) {
      narrow += static_cast<char>(code - 0xFEE0);
    } else {
      narrow += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return narrow;
}

std::size_t display_width(std::string_view text) {
  if (is_plain_ascii(text)) return text.size();
  std::size_t width = 0;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    text.remove_prefix(bytes);
    // The vowels and finals of decomposed Hangul join the letter before them.
    if (code >= 0x1160 && code <= 0x11FF) continue;
    width +=
        code < 0x80
            ? 1
            : static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(code)));
  }
  return width;
}

std::string printable(std::string_view text) {
  if (is_plain_ascii(text)) return std::string(text);
  std::string shown;
  while (!text.empty()) {
    const Character character = first_character(text);
    if (character.code == '\n' || character.code == '\t') {
      shown += ' ';
    } else if (is_bad_byte(character)) {
      shown += formatted("\\x{:02x}", unsigned{static_cast<unsigned char>(text.front())});
    } else if (is_control(character.code)) {
      shown += formatted("\\u{:04x}", unsigned{character.code});
    } else {
      shown += text.substr(0, character.bytes);
    }
    text.remove_prefix(character.bytes);
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  std::size_t end = 0;
  for (std::size_t count = 0; end < text.size() && count < kQuotedCharacters; ++count) {
    end += first_character(text.substr(end)).bytes;
  }
  return '"' + printable(text.substr(0, end)) + (end < text.size() ? "...\"" : "\"");
}

std::vector<std::string> split_at(char mark, std::string_view text) {
  std::vector<std::string> parts;
  while (!text.empty()) parts.emplace_back(take_before(text.find(mark), text));
  return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
  std::string whole;
  for (const std::string& part : parts) {
    if (&part != parts.data()) whole += between;
    whole += part;
  }
  return whole;
}

std::string nearest_name(std::string_view typed, const std::vector<std::string>& names) {
  const std::string wanted = folded(typed.substr(0, 4 * kQuotedCharacters));
  std::string nearest;
  std::size_t least = wanted.size() / 3 + 2;
  for (const std::string& name : names) {
    const std::string candidate = folded(name.substr(0, 4 * kQuotedCharacters));
    const bool shortened = wanted.size() >= 3 && candidate.starts_with(wanted);
    const std::size_t distance = shortened ? 1 : edit_distance(wanted, candidate);
    if (distance < least && distance < candidate.size()) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

}  // namespace ration
