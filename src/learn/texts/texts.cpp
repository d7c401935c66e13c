#include "learn/texts/texts.hpp"

#include <algorithm>
#include <stdexcept>

#include "embedded/texts.hpp"
#include "platform/io/files.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::string_view expand_field(std::string_view field,
                              std::initializer_list<TextArgument> arguments) {
  const std::size_t bar = field.find('|');
  const std::string_view name = field.substr(0, bar);
  const auto* argument =
      std::find_if(arguments.begin(), arguments.end(),
                   [&](const TextArgument& given) { return given.name == name; });
  if (argument == arguments.end()) {
    throw std::logic_error("a text lacks its argument " + std::string(name));
  }
  if (bar == std::string::npos) return argument->value;
  const std::string_view words = field.substr(bar + 1);
  const std::size_t split = words.find('|');
  return argument->value == "1" ? words.substr(0, split) : words.substr(split + 1);
}

}  // namespace

Language language_of_locale() {
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view name = environment(variable);
    if (name.empty()) continue;
    return name.substr(0, name.find_first_of("_-.@")) == "ko" ? Language::kKorean
                                                              : Language::kEnglish;
  }
  return Language::kEnglish;
}

std::string_view code_of(Language language) { return language == Language::kKorean ? "ko" : "en"; }

void give_messages_in(Language language) {
  use_translations(language == Language::kKorean ? embedded::kKoMessagesTxt : "");
}

Texts::Texts(Language language) : language_(language) {
  const bool is_korean = language == Language::kKorean;
  add(is_korean ? embedded::kKoTxt : embedded::kEnTxt);
  add(is_korean ? embedded::kKoStressTxt : embedded::kEnStressTxt);
}

void Texts::add(std::string_view rest) {
  auto entry = entries_.end();
  while (!rest.empty()) {
    const std::string_view line = take_before(rest.find('\n'), rest);
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with(' ')) {
      entry->second.append(entry->second.empty() ? "" : " ").append(trimmed(line));
    } else {
      const std::size_t equals = line.find('=');
      entry =
          entries_.emplace(trimmed(line.substr(0, equals)), trimmed(line.substr(equals + 1))).first;
    }
  }
}

std::string Texts::operator()(std::string_view key,
                              std::initializer_list<TextArgument> arguments) const {
  const auto entry = entries_.find(key);
  if (entry == entries_.end()) throw std::logic_error("there is no text " + std::string(key));
  std::string text;
  std::string_view rest = entry->second;
  for (std::size_t open = rest.find('{'); open != std::string::npos; open = rest.find('{')) {
    const std::size_t close = rest.find('}', open);
    text += rest.substr(0, open);
    text += expand_field(rest.substr(open + 1, close - open - 1), arguments);
    rest.remove_prefix(close + 1);
  }
  return text.append(rest);
}

}  // namespace ration
