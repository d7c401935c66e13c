#include "batch/request.hpp"

#include <array>

#include "table/json_table.hpp"
#include "table/numbers.hpp"
#include "text/unicode.hpp"

namespace ration::batch {
namespace {

constexpr std::array<std::string_view, 4> kCommonFields{"id", "model", "time_limit",
                                                        "memory_limit"};

[[noreturn]] void refuse_field(std::string_view field, const std::string& cause) {
  throw InputError({std::string(field)}, cause);
}

}  // namespace

std::string word_of(const Json& value, std::string_view field) {
  if (value.kind != Json::Kind::kString && value.kind != Json::Kind::kNumber) {
    refuse_field(field, "expected a string or a number");
  }
  return std::string(value.text);
}

void Request::allow_only(std::initializer_list<std::string_view> names) const {
  for (const Json& member : object_.children()) {
    const auto is_among = [&](const auto& list) {
      return std::find(list.begin(), list.end(), member.key) != list.end();
    };
    if (is_among(names) || is_among(kCommonFields)) continue;
    std::vector<std::string> known(names.begin(), names.end());
    known.insert(known.end(), kCommonFields.begin(), kCommonFields.end());
    throw InputError("there is no field " + in_quotes(member.key) + "; this model has " +
                     joined(known, ", "));
  }
}

const Json& Request::required(std::string_view name) const {
  const Json* member = find(name);
  if (member == nullptr) refuse_field(name, "it is missing");
  return *member;
}

std::optional<Decimal> Request::number(std::string_view name) const {
  const Json* member = find(name);
  if (member == nullptr) return std::nullopt;
  return read_option_number(std::string(name), word_of(*member, name), {});
}

std::optional<Amount> Request::whole_number(std::string_view name) const {
  const auto found = number(name);
  if (found && found->places > 0) refuse_field(name, "expected a whole number");
  return found ? std::optional(found->digits) : std::nullopt;
}

bool Request::flag(std::string_view name) const {
  const Json* member = find(name);
  if (member != nullptr && member->kind != Json::Kind::kBoolean) {
    refuse_field(name, "expected true or false");
  }
  return member != nullptr && member->text == "true";
}

std::vector<std::string> Request::words(std::string_view name) const {
  std::vector<std::string> found;
  const Json* list = find(name);
  if (list == nullptr) return found;
  if (list->kind != Json::Kind::kArray) refuse_field(name, "expected a list");
  for (const Json& word : list->children()) found.push_back(word_of(word, name));
  return found;
}

Text Request::table(std::string_view name) const {
  const Json& rows = required(name);
  if (rows.kind != Json::Kind::kArray) refuse_field(name, "expected a list");
  return table_of_json(std::string(name), rows);
}

Limits Request::limits(Limits defaults) const {
  if (const auto seconds = number("time_limit")) defaults.seconds = approximate(*seconds);
  if (const Json* size = find("memory_limit")) {
    defaults.memory_bytes = std::min(read_size("memory_limit", word_of(*size, "memory_limit")),
                                     defaults.memory_bytes.value_or(SIZE_MAX));
  }
  return defaults;
}

}  // namespace ration::batch
