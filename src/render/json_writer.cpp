#include "render/json_writer.hpp"

#include <rapidjson/writer.h>

#include <array>
#include <charconv>

#include "platform/pages.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// RapidJSON's output stream, under the names that it calls. Its writer gives punctuation to `Put`,
/// and all else to `PutUnsafe`, after reserving six bytes for each byte of a string.
struct JsonStream {
  using Ch = char;

  void Put(char punctuation) {
    PutReserve(*this, 2);
    *end++ = punctuation;
    if (punctuation == ',' || punctuation == ':') *end++ = ' ';
  }
  static void Flush() {}

  friend void PutReserve(JsonStream& stream, std::size_t count) {
    if (count > static_cast<std::size_t>(stream.limit - stream.end)) [[unlikely]] {
      stream.grow(count);
    }
  }

  // No "</script>" can end a page's script, and no control of U+0080 to U+009F acts on a terminal.
  friend void PutUnsafe(JsonStream& stream, char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte == '<' || (byte >= 0x80 && byte < 0xA0 && stream.end[-1] == '\xC2')) [[unlikely]] {
      stream.escape(byte);
    } else {
      *stream.end++ = letter;
    }
  }

  [[gnu::noinline]] void escape(unsigned byte) {
    end -= byte == '<' ? 0 : 1;
    end += formatted("\\u{:04x}", byte).copy(end, 6);
  }

  [[gnu::noinline]] void grow(std::size_t count) {
    const std::size_t used = size();
    const std::size_t needed = used + count + std::min<std::size_t>(used + 512, 1 << 16);
    if (needed > text.capacity()) {
      std::string larger;
      reserve_large(larger, 2 * needed);
      text = std::move(larger.append(text, 0, used));
    }
    text.resize(needed);
    end = text.data() + used;
    limit = text.data() + needed;
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end - text.data()); }

  std::string text;
  char* end = text.data();
  char* limit = end;
};

}  // namespace

struct JsonWriter::State : rapidjson::Writer<JsonStream> {
  State() { Reset(stream); }

  /// For what needs no escape. A plan can have a million steps, and the writer goes byte by byte.
  void verbatim(std::string_view text, bool is_string) {
    Prefix(rapidjson::kStringType);
    PutReserve(stream, text.size() + 2);
    char* end = stream.end;
    if (is_string) *end++ = '"';
    end = std::copy(text.begin(), text.end(), end);
    if (is_string) *end++ = '"';
    stream.end = end;
  }

  [[gnu::noinline]] void escaped(std::string_view text) {
    std::string valid;
    for (std::size_t bytes = 0; !text.empty(); text.remove_prefix(bytes)) {
      bytes = first_character(text).bytes;
      valid += first_character(text).code == U'\uFFFD' ? "\uFFFD" : text.substr(0, bytes);
    }
    String(valid.data(), static_cast<unsigned>(valid.size()));
  }

  JsonStream stream;
  TextSink sink;
};

JsonWriter::JsonWriter(TextSink sink) : state_(std::make_unique<State>()) {
  state_->sink = std::move(sink);
}
JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::operator[](std::string_view key) {
  state_->verbatim(key, true);
  return *this;
}

void JsonWriter::string(std::string_view text) {
  const auto is_plain = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '<';
  };
  if (std::all_of(text.begin(), text.end(), is_plain)) return state_->verbatim(text, true);
  state_->escaped(text);
}

void JsonWriter::strings(const std::vector<std::string>& texts) {
  list(texts, [&](const std::string& text) { string(text); });
}

void JsonWriter::amount(std::optional<Amount> amount, int places) {
  if (!amount || places > 0) return raw(amount ? to_shortest({*amount, places}) : "null");
  std::array<char, 20> digits{};
  raw({digits.data(), std::to_chars(digits.begin(), digits.end(), *amount).ptr});
}

void JsonWriter::raw(std::string_view json) { state_->verbatim(json, false); }

void JsonWriter::copy(const Json& value) {
  if (value.type == DataType::kText) return string(value.text);
  if (!value.is_container()) return raw(value.type == DataType::kEmpty ? "null" : value.text);
  open(value.type);
  for (const Json& child : value.children()) {
    if (value.type == DataType::kMap) string(child.key);
    copy(child);
  }
  close(value.type);
}

void JsonWriter::open(DataType type) {
  type == DataType::kMap ? state_->StartObject() : state_->StartArray();
}

void JsonWriter::close(DataType type) {
  type == DataType::kMap ? state_->EndObject() : state_->EndArray();
  JsonStream& stream = state_->stream;
  if (stream.size() < kBytesPerPart || !state_->sink) return;
  state_->sink({stream.text.data(), stream.size()});
  stream.end = stream.text.data();
}

std::string JsonWriter::take(std::string_view ending) {
  std::string& text = state_->stream.text;
  text.resize(state_->stream.size());
  return std::move(text += ending);
}

}  // namespace ration
