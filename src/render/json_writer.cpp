#include "render/json_writer.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  const auto is_special = [](char byte) { return byte == '"' || byte == '\\' || byte == '<'; };
  if (is_plain_ascii(text) && std::none_of(text.begin(), text.end(), is_special)) {
    return std::move(json.append(text) += '"');
  }
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (code == '"' || code == '\\') {
      json += {'\\', text.front()};
    } else if (code == '\n') {
      json += "\\n";
    } else if (code < 0x20 || code == '<' || (code >= 0x7F && code < 0xA0) || code == 0xFFFD) {
      json += formatted("\\u{:04x}", unsigned{code});
    } else {
      json += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return json + '"';
}

std::string json_array(const std::vector<std::string>& values) {
  return "[" + joined(values, ", ") + "]";
}

std::string json_strings(const std::vector<std::string>& texts) {
  std::vector<std::string> values;
  values.reserve(texts.size());
  for (const std::string& text : texts) values.push_back(json_string(text));
  return json_array(values);
}

}  // namespace ration
