// JSON whose numbers keep their exact digits, and whose objects have no key twice.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace ration {

struct Json {
  enum class Kind { kNull, kBoolean, kNumber, kString, kArray, kObject };

  Kind kind = Kind::kNull;
  std::string text{};  ///< A string's content, a number's digits, or "true" or "false".
  std::string key{};   ///< Its name, if it is a member of an object.
  std::vector<Json> children{};

  /// The member of this name, or null if it is missing or is JSON's null.
  [[nodiscard]] const Json* find(std::string_view name) const;
};

inline constexpr std::size_t kMaxJsonDepth = 64;

/// Throws InputError.
[[nodiscard]] Json read_json(const Text& text);

}  // namespace ration
