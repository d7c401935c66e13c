#include "learn/texts/texts.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ration::test {
namespace {

std::map<std::string, std::set<std::string>> arguments_by_key(Language language) {
  const Texts texts(language);
  std::map<std::string, std::set<std::string>> arguments;
  for (const auto& [key, text] : texts.entries()) {
    auto& names = arguments[key];
    for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
      names.insert(text.substr(open + 1, text.find_first_of("|}", open) - open - 1));
    }
  }
  return arguments;
}

TEST(Texts, BothLanguagesHaveTheSameKeysAndArguments) {
  auto english = arguments_by_key(Language::kEnglish);
  auto korean = arguments_by_key(Language::kKorean);
  for (const auto& [key, names] : korean) EXPECT_TRUE(english.contains(key)) << key;
  for (const auto& [key, names] : english) {
    EXPECT_TRUE(korean.contains(key)) << key;
    EXPECT_EQ(korean[key], names) << key;
  }
}

TEST(Texts, FillsInArgumentsAndMissesNone) {
  const Texts say(Language::kKorean);
  EXPECT_EQ(say("rain.umbrella", {{"number", 2}}), "2번 우산");
  EXPECT_THROW(static_cast<void>(say("rain.umbrella")), std::logic_error);
}

}  // namespace
}  // namespace ration::test
