#include "formats/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/format.hpp"
#include "formats/unicode.hpp"

namespace ration {
namespace {

using Kind = Json::Kind;

/// Receives the parser's events, which are the only place where a number's digits survive.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit JsonBuilder(const Text& text) : text_(text), open_(1) {}

  Json take() { return std::move(open_.front().children.front()); }

  bool null() override { return add(Kind::kNull, {}); }
  bool boolean(bool value) override { return add(Kind::kBoolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override {
    return add(Kind::kNumber, std::to_string(value));
  }
  bool number_unsigned(number_unsigned_t value) override {
    return add(Kind::kNumber, std::to_string(value));
  }
  bool number_float(number_float_t /*rounded*/, const string_t& digits) override {
    return add(Kind::kNumber, digits);
  }
  bool string(string_t& value) override { return add(Kind::kString, std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool key(string_t& name) override {
    key_ = std::move(name);
    return true;
  }
  bool start_object(std::size_t /*size*/) override { return open(Kind::kObject); }
  bool start_array(std::size_t /*size*/) override { return open(Kind::kArray); }
  bool end_array() override { return close(); }
  bool end_object() override {
    std::vector<std::string_view> keys;
    for (const Json& member : open_.back().children) keys.emplace_back(member.key);
    std::sort(keys.begin(), keys.end());
    if (const auto twice = std::adjacent_find(keys.begin(), keys.end()); twice != keys.end()) {
      throw InputError({text_.name},
                       formatted("an object has the key {} twice", in_quotes(*twice)));
    }
    return close();
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string::npos) {
      cause.remove_prefix(dash + 3);
    }
    const std::size_t offset = std::clamp<std::size_t>(bytes_read, 1, text_.content.size() + 1) - 1;
    text_.fail(std::string_view(text_.content).substr(offset),
               "this is not valid JSON: " + printable(cause.substr(0, 200)));
  }

 private:
  bool add(Kind kind, std::string text) {
    open_.back().children.push_back({kind, std::move(text), std::exchange(key_, {})});
    return true;
  }

  bool open(Kind kind) {
    if (open_.size() > kMaxJsonDepth) {
      throw InputError({text_.name},
                       formatted("the nesting passes the limit of {}", kMaxJsonDepth));
    }
    open_.push_back({kind, {}, std::exchange(key_, {})});
    return true;
  }

  bool close() {
    Json finished = std::move(open_.back());
    open_.pop_back();
    open_.back().children.push_back(std::move(finished));
    return true;
  }

  const Text& text_;
  std::vector<Json> open_;
  std::string key_;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  for (const Json& member : children) {
    if (member.key == name) return member.kind == Kind::kNull ? nullptr : &member;
  }
  return nullptr;
}

Json read_json(const Text& text) {
  JsonBuilder builder(text);
  nlohmann::json::sax_parse(text.content, &builder);
  return builder.take();
}

}  // namespace ration
