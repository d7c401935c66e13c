#pragma once

#include <initializer_list>
#include <optional>

#include "number/decimal.hpp"
#include "ration/limits.hpp"
#include "table/json.hpp"

namespace ration::batch {

/// The fields of one line's problem. Each getter throws InputError, placed at the field.
class Request {
 public:
  explicit Request(const Json& object) : object_(object) {}

  /// Beside those that every model has.
  void allow_only(std::initializer_list<std::string_view> names) const;

  [[nodiscard]] const Json* find(std::string_view name) const { return object_.find(name); }
  [[nodiscard]] const Json& required(std::string_view name) const;

  [[nodiscard]] std::optional<Decimal> number(std::string_view name) const;
  [[nodiscard]] std::optional<Amount> whole_number(std::string_view name) const;
  [[nodiscard]] bool flag(std::string_view name) const;
  /// A list of strings or numbers; empty if it is absent.
  [[nodiscard]] std::vector<std::string> words(std::string_view name) const;
  /// A list of rows, as a table.
  [[nodiscard]] Text table(std::string_view name) const;

  /// `defaults`, with this problem's own time limit, and its memory limit if that is lower.
  [[nodiscard]] Limits limits(Limits defaults) const;

 private:
  const Json& object_;
};

/// A string's content or a number's digits.
[[nodiscard]] std::string word_of(const Json& value, std::string_view field);

struct Reply {
  std::string json;  ///< An object, and a line feed.
  bool is_stopped = false;
  bool is_error = false;
};

[[nodiscard]] Reply answer_pack(const Request& request, const Limits& limits, Notes& notes);
[[nodiscard]] Reply answer_sequence(const Request& request, const Limits& limits, Notes& notes);
[[nodiscard]] Reply answer_route(const Request& request, const Limits& limits, Notes& notes);

}  // namespace ration::batch
