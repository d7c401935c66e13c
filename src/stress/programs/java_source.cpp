#include "stress/programs/program.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "text/unicode.hpp"

namespace ration::stress {
namespace {

bool is_name_byte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || code >= 0x80 || byte == '_' || byte == '$' || byte == '.';
}

/// The length of the comment or literal that `rest` begins with, or 0.
std::size_t skipped_length(std::string_view rest) {
  const auto through = [&](std::string_view end) {
    return std::min(rest.find(end, 2), rest.size()) + end.size();
  };
  if (rest.starts_with("//")) return through("\n");
  if (rest.starts_with("/*")) return through("*/");
  if (rest.starts_with(R"(""")")) return through(R"(""")");
  if (rest.front() != '"' && rest.front() != '\'') return 0;
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != rest.front()) end += rest[end] == '\\' ? 2 : 1;
  return end + 1;
}

/// Names, with their dots, and single marks.
std::vector<std::string_view> java_tokens(std::string_view rest) {
  std::vector<std::string_view> tokens;
  while (!rest.empty()) {
    std::size_t length = skipped_length(rest);
    if (length == 0) {
      length = std::max<std::size_t>(
          std::find_if_not(rest.begin(), rest.end(), is_name_byte) - rest.begin(), 1);
      if (space_bytes(rest) == 0) tokens.push_back(rest.substr(0, length));
    }
    rest.remove_prefix(std::min(length, rest.size()));
  }
  return tokens;
}

}  // namespace

JavaNames find_java_names(std::string_view source) {
  const std::vector<std::string_view> tokens = java_tokens(source);
  JavaNames names;
  std::string package;
  std::string declared;             // The type whose body the next brace opens.
  std::vector<std::string> scopes;  // One per open brace; empty for a plain block.
  bool is_public = false;
  bool found_main = false;
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const std::string next(tokens[i + 1]);
    if (token == "package") package = next + ".";
    if (token == "public" && scopes.empty()) is_public = true;
    if ((token == "class" || token == "interface" || token == "enum" || token == "record") &&
        is_name_byte(next.front())) {
      declared = next;
      if (std::exchange(is_public, false)) names.file_stem = next;
    }
    if (token == "{") scopes.push_back(std::exchange(declared, {}));
    if (token == "}" && !scopes.empty()) scopes.pop_back();
    if (token == "void" && next == "main" && !scopes.empty() &&
        (!found_main || scopes.back() == "Main")) {
      names.main_class = package + joined(scopes, "$");
      found_main = true;
    }
  }
  return names;
}

}  // namespace ration::stress
