#include "text/text.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "text/format.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view bytes;
  std::string_view meaning;
};

constexpr std::array kByteOrderMarks{
    Signature{"\xEF\xBB\xBF", "UTF-8"}, Signature{"\xFF\xFE\0\0"sv, "UTF-32LE"},
    Signature{"\0\0\xFE\xFF"sv, "UTF-32BE"}, Signature{"\xFF\xFE", "UTF-16LE"},
    Signature{"\xFE\xFF", "UTF-16BE"}};

constexpr std::array kOtherFormats{
    Signature{"PK\x03\x04", "a workbook or zip archive, where text is expected"},
    Signature{"\xD0\xCF\x11\xE0", "an old or locked Excel workbook; save it as .xlsx or CSV"},
    Signature{"{\\rtf", "rich text; save it as plain text"}};

struct Conversion {
  std::string text;  // As far as the bytes were valid.
  bool complete;
};

Conversion convert(std::string& bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw InputError(formatted("the encoding {} is unknown; try utf-8, utf-16, cp949 or cp1252",
                               in_quotes(encoding)));
  }
  Conversion result{{}, true};
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  std::array<char, 1 << 14> chunk{};
  while (in_left > 0 && result.complete) {
    char* out = chunk.data();
    std::size_t out_left = chunk.size();
    result.complete =
        iconv(converter, &in, &in_left, &out, &out_left) != SIZE_MAX || errno == E2BIG;
    result.text.append(chunk.data(), out);
  }
  iconv_close(converter);
  return result;
}

// Digits and separators are ASCII, so UTF-16 without a mark has many zeros at every second place.
std::string utf16_by_zeros(std::string_view bytes) {
  std::array<std::size_t, 2> zeros{};
  const std::string_view head = bytes.substr(0, 1024);
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  if (bytes.size() % 2 != 0 || std::max(zeros[0], zeros[1]) * 8 <= head.size()) return {};
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

// An accented Latin letter and the letter after it can also be a valid CP949 pair, but nearly all
// real Korean uses the pairs whose bytes are both high.
bool looks_korean(std::string_view bytes) {
  std::size_t common = 0;
  std::size_t rare = 0;
  for (std::size_t i = 0; i + 1 < bytes.size(); ++i) {
    const auto lead = static_cast<unsigned char>(bytes[i]);
    if (lead < 0x80) continue;
    ++(lead >= 0xA1 && static_cast<unsigned char>(bytes[++i]) >= 0xA1 ? common : rare);
  }
  return common > 3 * rare;
}

std::string guess_encoding(const std::string& name, std::string& bytes, Notes& notes) {
  if (std::string utf16 = utf16_by_zeros(bytes); !utf16.empty()) return utf16;
  if (is_utf8(bytes)) return {};
  std::string guess = looks_korean(bytes) && convert(bytes, "CP949").complete ? "CP949" : "CP1252";
  notes.push_back({formatted("{} is not UTF-8, so it was read as {}; ", name, guess),
                   Mention{"encoding"}, " names another"});
  return guess;
}

void unify_line_ends(std::string& text) {
  if (text.ends_with('\x1A')) text.pop_back();  // The end mark of DOS.
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t i = kept; i < text.size(); ++i) {
    const bool is_return = text[i] == '\r';
    if (is_return && i + 1 < text.size() && text[i + 1] == '\n') continue;
    text[kept++] = is_return ? '\n' : text[i];
  }
  text.resize(kept);
}

/// Blanks the fence of a block copied from Markdown, so that lines keep their numbers.
void remove_fence(std::string& text) {
  const std::string_view body = trimmed(text);
  const std::size_t first_end = text.find('\n');
  if (!text.starts_with("```") || !body.ends_with("\n```")) return;
  text.resize(body.size() - 3);
  text.erase(0, first_end);
}

}  // namespace

Position Text::position_of(std::string_view part) const {
  const std::string_view before(content.data(),
                                static_cast<std::size_t>(part.data() - content.data()));
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto starts_character = [](char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80;
  };
  return {name, static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
          static_cast<std::size_t>(std::count_if(line.begin(), line.end(), starts_character)) + 1};
}

void Text::fail(std::string_view part, std::string cause) const {
  throw InputError(position_of(part), std::move(cause));
}

std::string_view Text::end() const {
  const std::string_view body = trimmed(content);
  return body.empty() ? std::string_view(content).substr(0, 0) : body.substr(body.size());
}

Text decode(std::string name, std::string bytes, const std::string& encoding, Notes& notes) {
  if (bytes.starts_with("\x1F\x8B")) bytes = gunzip(name, bytes);
  for (const Signature& format : kOtherFormats) {
    if (bytes.starts_with(format.bytes)) {
      throw InputError({name}, formatted("this is {}", translated(format.meaning)));
    }
  }
  std::string source_encoding = encoding;
  for (const Signature& mark : kByteOrderMarks) {
    if (!bytes.starts_with(mark.bytes)) continue;
    bytes.erase(0, mark.bytes.size());
    source_encoding = mark.meaning;
    break;
  }
  if (source_encoding.empty()) source_encoding = guess_encoding(name, bytes, notes);
  Conversion conversion = source_encoding.empty() ? Conversion{std::move(bytes), true}
                                                  : convert(bytes, source_encoding);
  Text text{std::move(name), std::move(conversion.text)};
  unify_line_ends(text.content);
  remove_fence(text.content);
  const std::string_view content = text.content;
  if (const std::size_t zero = content.find('\0'); zero != std::string::npos) {
    text.fail(content.substr(zero), "this is not a text file: it has a zero byte");
  }
  if (!conversion.complete) {
    throw Refusal(
        text.position_of(content.substr(content.size())),
        {formatted("the bytes here are not {}; name the right encoding with ", source_encoding),
         Mention{"encoding"}});
  }
  return text;
}

}  // namespace ration
