// Writes JSON with exact digits, which a library that holds numbers as doubles cannot.
#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ration {

/// A JSON string that is also safe inside a page's script element. Bad UTF-8 becomes U+FFFD.
[[nodiscard]] std::string json_string(std::string_view text);

/// `values` are JSON already.
[[nodiscard]] std::string json_array(const std::vector<std::string>& values);

template <class Numbers>
[[nodiscard]] std::string json_numbers(const Numbers& numbers) {
  std::string json = "[";
  for (const auto number : numbers)
    json.append(json.size() > 1 ? "," : "").append(std::to_string(number));
  return json + "]";
}

[[nodiscard]] std::string json_strings(const std::vector<std::string>& texts);

class JsonObject {
 public:
  /// `json` is written as it is.
  JsonObject& raw(std::string_view key, std::string_view json) {
    text_.append(text_.empty() ? "{\"" : ", \"").append(key).append("\": ").append(json);
    return *this;
  }
  JsonObject& string(std::string_view key, std::string_view text) {
    return raw(key, json_string(text));
  }
  JsonObject& number(std::string_view key, std::integral auto number) {
    return raw(key, std::to_string(number));
  }
  JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }

  [[nodiscard]] std::string json() const { return text_.empty() ? "{}" : text_ + "}"; }

  /// Ends the object with a member that may be long, and a line feed, without copying it again.
  [[nodiscard]] std::string line_ending_in(std::string_view key, std::string_view json) {
    text_.reserve(text_.size() + key.size() + json.size() + 32);
    return std::move(raw(key, json).text_ += "}\n");
  }

 private:
  std::string text_;
};

}  // namespace ration
