// A scene's JSON is gathered in parts, out of order.
#pragma once

#include "render/json_writer.hpp"

namespace ration::explain {

struct JsonPart;
using JsonMembers = std::vector<std::pair<std::string_view, JsonPart>>;

/// The JSON of a text, a number (true is 1), an object's members, or a list of any of these.
struct JsonPart {
  template <class Content>
  JsonPart(const Content& content) {
    JsonWriter writer;
    write(writer, content);
    json = writer.take();
  }

  template <class Content>
  static void write(JsonWriter& writer, const Content& content) {
    if constexpr (std::is_convertible_v<Content, std::string_view>) {
      writer.string(content);
    } else if constexpr (std::is_integral_v<Content>) {
      writer.amount(static_cast<Amount>(content));
    } else if constexpr (std::is_same_v<Content, JsonMembers>) {
      writer.object([&] {
        for (const auto& [key, part] : content) writer[key].raw(part.json);
      });
    } else {
      writer.list(content, [&](const auto& element) { write(writer, element); });
    }
  }

  std::string json;
};

}  // namespace ration::explain
