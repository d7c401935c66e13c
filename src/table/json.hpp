// JSON whose numbers keep their exact digits, and whose objects have no key twice.
#pragma once

#include <memory_resource>
#include <span>

#include "table/value.hpp"
#include "text/text.hpp"

namespace ration {

/// A view into its JsonDocument.
struct Json {
  DataType type = DataType::kEmpty;
  std::string_view text{};  ///< A string's content, a number's digits, or "true" or "false".
  std::string_view key{};   ///< Its name, if it is a member of an object.
  const Json* first_child = nullptr;
  std::size_t child_count = 0;

  [[nodiscard]] std::span<const Json> children() const { return {first_child, child_count}; }
  [[nodiscard]] bool is_container() const {
    return type == DataType::kList || type == DataType::kMap;
  }

  /// The member of this name, or null if it is missing or is JSON's null.
  [[nodiscard]] const Json* find(std::string_view name) const;
};

inline constexpr std::size_t kMaxJsonDepth = 64;
inline constexpr std::size_t kMaxJsonValues = 20'000'000;

class JsonDocument {
 public:
  /// Throws InputError.
  explicit JsonDocument(const Text& text);

  /// What its strings and numbers are views into.
  [[nodiscard]] const std::string& letters() const { return letters_; }
  [[nodiscard]] const Json& root() const { return root_; }

 private:
  std::string letters_;  // The text, with its strings unescaped in place.
  std::pmr::monotonic_buffer_resource arena_;
  Json root_;
};

}  // namespace ration
