// What ration says to learners, in their language. Each language has its files beside this one,
// with entries "key = text" whose further lines are indented. In a text, {name} is an argument, and
// {name|one|many} picks a word by whether that argument is 1.
#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>

namespace ration {

enum class Language { kEnglish, kKorean };

/// By the first of LC_ALL, LC_MESSAGES and LANG that is set.
[[nodiscard]] Language language_of_locale();

[[nodiscard]] std::string_view code_of(Language language);

/// Errors, notes and help come in this language from now on. Those are in ko_messages.txt.
void give_messages_in(Language language);

struct TextArgument {
  TextArgument(std::string_view argument_name, std::string_view text)
      : name(argument_name), value(text) {}
  TextArgument(std::string_view argument_name, std::integral auto number)
      : name(argument_name), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

class Texts {
 public:
  using Entries = std::map<std::string, std::string, std::less<>>;

  explicit Texts(Language language);

  /// Throws std::logic_error if the key or an argument is missing.
  [[nodiscard]] std::string operator()(std::string_view key,
                                       std::initializer_list<TextArgument> arguments = {}) const;

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] const Entries& entries() const { return entries_; }

 private:
  void add(std::string_view rest);

  Language language_;
  Entries entries_;
};

}  // namespace ration
