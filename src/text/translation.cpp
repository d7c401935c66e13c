#include "text/translation.hpp"

#include <map>

#include "text/unicode.hpp"

namespace ration {
namespace {

std::string_view catalogue_in_use;

std::map<std::string_view, std::string_view> entries_of(std::string_view rest) {
  std::map<std::string_view, std::string_view> entries;
  const auto take_quoted = [&] {
    const std::string_view line = take_before(rest.find('\n'), rest);
    return line.starts_with('"') ? line.substr(1, line.size() - 2) : std::string_view();
  };
  while (!rest.empty()) {
    const std::string_view english = take_quoted();
    if (!english.empty()) entries.emplace(english, take_quoted());
  }
  return entries;
}

}  // namespace

void use_translations(std::string_view catalogue) { catalogue_in_use = catalogue; }

std::string_view translated(std::string_view english) {
  if (catalogue_in_use.empty()) return english;
  static const auto entries = entries_of(catalogue_in_use);
  const auto entry = entries.find(english);
  return entry == entries.end() ? english : entry->second;
}

std::string translated_cause(std::string_view english) {
  const std::string_view whole = translated(english);
  const std::size_t colon = english.find(": ");
  if (whole != english || colon == std::string::npos) return std::string(whole);
  return std::string(translated(english.substr(0, colon))) + ": " +
         translated_cause(english.substr(colon + 2));
}

}  // namespace ration
