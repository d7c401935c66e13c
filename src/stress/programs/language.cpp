#include "stress/programs/language.hpp"

#include <array>
#include <filesystem>

#include "platform/process/launcher.hpp"
#include "text/message.hpp"
#include "text/unicode.hpp"

namespace ration::stress {
namespace {

constexpr Allowance kVirtualMachine{2, 1, 2, 16};

// C++20 took some names, such as `concept` and `midpoint`, that older solutions use.
// clang-format off
constexpr std::array kLanguages = std::to_array<ProgrammingLanguage>({
  {"c11", ".c", Toolchain::kC, "cc", {}, "gnu11"},
  {"c99", "", Toolchain::kC, "cc", {}, "gnu99"},
  {"cpp", ".cpp .cc .cxx .c++", Toolchain::kCpp, "c++", {}, "gnu++20 gnu++17 gnu++2b"},
  {"cpp23", "", Toolchain::kCpp, "c++", {}, "gnu++2b"},
  {"cpp20", "", Toolchain::kCpp, "c++", {}, "gnu++20"},
  {"cpp17", "", Toolchain::kCpp, "c++", {}, "gnu++17"},
  {"cpp14", "", Toolchain::kCpp, "c++", {}, "gnu++14"},
  {"python3", ".py", Toolchain::kPython, "python3", {3, 2, 2, 32}},
  {"pypy3", "", Toolchain::kPython, "pypy3", {3, 2, 2, 128}},
  {"java", ".java", Toolchain::kJava, "javac java", kVirtualMachine},
  {"nodejs", ".js .cjs .mjs", Toolchain::kNode, "node", {3, 2, 2, 0}},
  {"kotlin", ".kt", Toolchain::kKotlin, "kotlinc java", kVirtualMachine},
  {"rust2021", ".rs", Toolchain::kRust, "rustc", {1, 0, 1, 16}},
  {"golang", ".go", Toolchain::kGo, "go", {1, 2, 1, 512}},
  {"csharp", ".cs", Toolchain::kCSharp, "dotnet|mcs", kVirtualMachine},
});
// clang-format on

const ProgrammingLanguage& language_tagged(std::string_view tag) {
  std::vector<std::string> tags;
  for (const ProgrammingLanguage& language : kLanguages) {
    if (language.tag == tag) return language;
    tags.emplace_back(language.tag);
  }
  refuse_unknown("language", tag, tags);
}

}  // namespace

const ProgrammingLanguage* language_by_ending(const std::string& path) {
  const std::string ending = folded(std::filesystem::path(path).extension().string());
  for (const ProgrammingLanguage& language : kLanguages) {
    const std::vector<std::string> endings = split_at(' ', language.endings);
    if (std::find(endings.begin(), endings.end(), ending) != endings.end()) return &language;
  }
  return nullptr;
}

Source::Source(std::string file, std::string_view tag)
    : path(std::move(file)),
      language(tag.empty() ? language_by_ending(path) : &language_tagged(tag)) {
  if (language != nullptr) return;
  throw InputError({path},
                   "a source ends in .c, .cpp, .java, .py, .js, .kt, .rs, .go or .cs; to test "
                   "anything else, write -- COMMAND... in place of the source");
}

std::string Source::missing_tool() const {
  for (const std::string& tool : split_at(' ', language->tools)) {
    const std::vector<std::string> choices = split_at('|', tool);
    if (std::none_of(choices.begin(), choices.end(), is_on_path)) return joined(choices, " / ");
  }
  return {};
}

Allowance allowance_for(const std::string& command) {
  constexpr auto kRuntimes =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"python", "python3"},
                                                                    {"pypy", "pypy3"},
                                                                    {"node", "nodejs"},
                                                                    {"java", "java"},
                                                                    {"kotlin", "kotlin"},
                                                                    {"dotnet", "csharp"},
                                                                    {"mono", "csharp"}});
  const std::string name = std::filesystem::path(command).filename();
  for (const auto& [runtime, tag] : kRuntimes) {
    const std::string_view version =
        std::string_view(name).substr(std::min(runtime.size(), name.size()));
    if (name.starts_with(runtime) &&
        version.find_first_not_of("0123456789.js") == std::string::npos)
      return language_tagged(tag).allowance;
  }
  return {};
}

}  // namespace ration::stress
