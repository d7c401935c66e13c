#include "table/json.hpp"

#include <rapidjson/error/en.h>
#include <rapidjson/reader.h>

#include <memory>
#include <utility>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

/// Receives the parser's events, under the names that it calls.
class JsonBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonBuilder> {
 public:
  JsonBuilder(const Text& text, std::pmr::memory_resource& arena) : text_(text), arena_(arena) {
    pending_.reserve(128);
  }

  [[nodiscard]] const Json& root() const { return pending_.front(); }

  bool Null() { return add(DataType::kEmpty, {}); }
  bool Bool(bool value) { return add(DataType::kBoolean, value ? "true" : "false"); }
  bool RawNumber(const char* digits, unsigned size, bool /*copy*/) {
    if (digits[size - 1] <= '9') return add(DataType::kNumber, {digits, size});
    // Python writes a gap as NaN, and infinity as a word.
    return digits[size - 1] == 'N' ? Null() : add(DataType::kText, {digits, size});
  }
  bool String(const char* letters, unsigned size, bool /*copy*/) {
    return add(DataType::kText, {letters, size});
  }
  bool Key(const char* letters, unsigned size, bool /*copy*/) {
    key_ = {letters, size};
    return true;
  }
  bool StartObject() { return open(DataType::kMap); }
  bool StartArray() { return open(DataType::kList); }
  bool EndArray(unsigned count) { return close(count); }
  bool EndObject(unsigned count) {
    require_distinct_keys(std::span(pending_).last(count));
    return close(count);
  }

 private:
  [[noreturn]] void refuse(const std::string& cause) const {
    throw InputError({text_.name}, cause);
  }

  [[gnu::flatten]] bool add(DataType type, std::string_view text) {
    pending_.push_back({type, text, std::exchange(key_, {})});
    return true;
  }

  bool open(DataType type) {
    if (++depth_ > kMaxJsonDepth)
      refuse(formatted("the nesting passes the limit of {}", kMaxJsonDepth));
    return add(type, {});
  }

  bool close(std::size_t count) {
    --depth_;
    auto* children = static_cast<Json*>(arena_.allocate(count * sizeof(Json), alignof(Json)));
    std::uninitialized_copy_n(pending_.data() + pending_.size() - count, count, children);
    pending_.resize(pending_.size() - count);
    pending_.back().first_child = children;
    pending_.back().child_count = count;
    return true;
  }

  void require_distinct_keys(std::span<const Json> members) {
    std::uint64_t seen = 0;  // Most objects' keys differ in their lengths or first letters.
    const auto is_new = [&](const Json& member) {
      const std::uint64_t bit = std::uint64_t{1}
                                << ((member.key.size() * 7 + *member.key.data()) % 64);
      return (std::exchange(seen, seen | bit) & bit) == 0;
    };
    if (std::all_of(members.begin(), members.end(), is_new)) return;
    keys_.clear();
    for (const Json& member : members) keys_.push_back(member.key);
    std::sort(keys_.begin(), keys_.end());
    if (const auto twice = std::adjacent_find(keys_.begin(), keys_.end()); twice != keys_.end()) {
      refuse(formatted("an object has the key {} twice", in_quotes(*twice)));
    }
  }

  const Text& text_;
  std::pmr::memory_resource& arena_;
  std::vector<Json> pending_;  // The open containers, each followed by its children so far.
  std::vector<std::string_view> keys_;
  std::string_view key_;
  std::size_t depth_ = 0;
};

/// Counts before parsing, which takes some fifty bytes a value.
const std::string& within_limit(const Text& text) {
  const std::string& json = text.content;
  std::size_t values = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < json.size() && json.size() > kMaxJsonValues; ++at) {
    const char letter = json[at];
    if (letter == '\\') ++at;
    if (letter == '"') in_string = !in_string;
    if (in_string || (letter != ',' && letter != '[' && letter != '{')) continue;
    if (++values > kMaxJsonValues) {
      throw InputError({text.name}, "the JSON passes the limit of 20 million values");
    }
  }
  return json;
}

}  // namespace

const Json* Json::find(std::string_view name) const {
  for (const Json& member : children()) {
    if (member.key == name) return member.type == DataType::kEmpty ? nullptr : &member;
  }
  return nullptr;
}

JsonDocument::JsonDocument(const Text& text)
    : letters_(within_limit(text)), arena_(std::size_t{32} << 10) {
  constexpr unsigned kFlags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                              rapidjson::kParseNanAndInfFlag;
  JsonBuilder builder(text, arena_);
  rapidjson::InsituStringStream stream(letters_.data());
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<kFlags>(stream, builder);
  if (result.IsError()) {
    text.fail(std::string_view(text.content).substr(std::min(result.Offset(), text.content.size())),
              "this is not valid JSON: " + folded(rapidjson::GetParseError_En(result.Code())));
  }
  root_ = builder.root();
}

}  // namespace ration
