// JSON on one line, through RapidJSON. Numbers go in as digits, since a double would round them.
#pragma once

#include <memory>

#include "core/text_sink.hpp"
#include "table/json.hpp"

namespace ration {

class JsonWriter {
 public:
  explicit JsonWriter(TextSink sink = {});
  ~JsonWriter();

  /// Begins an object's member, whose key is ration's own and so needs no escape.
  JsonWriter& operator[](std::string_view key);

  /// Safe inside a page's script element, and on a terminal. Bad UTF-8 becomes U+FFFD.
  void string(std::string_view text);
  void strings(const std::vector<std::string>& texts);
  void amount(std::optional<Amount> amount, int places = 0);
  void flag(bool value) { raw(value ? "true" : "false"); }
  /// `json` is written as it is.
  void raw(std::string_view json);
  void copy(const Json& value);

  template <class WriteMembers>
  void object(WriteMembers write_members) {
    open(DataType::kMap);
    write_members();
    close(DataType::kMap);
  }

  template <class Range, class WriteElement>
  void list(const Range& elements, WriteElement write_element) {
    open(DataType::kList);
    for (const auto& element : elements) write_element(element);
    close(DataType::kList);
  }

  /// A list with an object for each element.
  template <class Range, class WriteMembers>
  void objects(const Range& elements, WriteMembers write_members) {
    list(elements, [&](const auto& element) { object([&] { write_members(element); }); });
  }

  /// Ends the writing.
  [[nodiscard]] std::string take(std::string_view ending = "");

 private:
  void open(DataType type);
  void close(DataType type);

  struct State;
  std::unique_ptr<State> state_;
};

/// An object and a line feed, from `write_members(writer)`.
template <class WriteMembers>
[[nodiscard]] std::string json_line(WriteMembers write_members, const TextSink& sink = {}) {
  JsonWriter json(sink);
  json.object([&] { write_members(json); });
  return json.take("\n");
}

}  // namespace ration
