#include "render/invocation.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

std::string shell_word(const std::string& text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./-";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string::npos) return text;
  std::string word = "'";
  for (const char byte : text) word += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
  return word + "'";
}

std::string python_string(std::string_view text) {
  const bool has_double = text.find('"') != std::string::npos;
  const char quote = has_double && text.find('\'') == std::string::npos ? '\'' : '"';
  std::string literal(1, quote);
  for (const char byte : text) {
    if (byte == quote || byte == '\\') literal += '\\';
    const auto code = static_cast<unsigned char>(byte);
    literal += code < ' ' ? formatted("\\x{:02x}", code) : std::string(1, byte);
  }
  return literal + quote;
}

/// A number only where Python reads it as the same one. 1.500 may be a thousand and a half.
std::string python_amount(const std::string& text) {
  constexpr std::size_t kDigitsOfAFloat = 15;
  const Reading reading = read_decimal(text, DecimalMark::kPoint);
  const bool is_plain = reading.outcome == Reading::Outcome::kNumber &&
                        to_shortest(reading.number) == text && text.size() <= kDigitsOfAFloat &&
                        (reading.number.places < 3 || text.starts_with("0."));
  return is_plain ? text : python_string(text);
}

std::string python_value(const Value& value, const OptionType& type) {
  const bool is_text = type.name == "text" || type.name == "roles" || type.name == "names";
  const auto literal =
      is_text ? [](const std::string& text) { return python_string(text); } : python_amount;
  if (type.shape == OptionType::kFlag) return "True";
  if (type.shape == OptionType::kOne) return literal(value.text);
  if (type.name == "budgets" && value.parts.size() == 1 && value.parts.front().key.empty())
    return literal(value.parts.front().text);
  std::vector<std::string> entries;
  for (const Value& part : value.parts) {
    entries.push_back(type.shape == OptionType::kMap
                          ? python_string(part.key) + ": " + literal(part.text)
                          : python_string(part.text));
  }
  if (type.shape == OptionType::kMap) return '{' + joined(entries, ", ") + '}';
  if (entries.size() == 1) return '[' + entries.front() + ']';
  return "[\n        " + joined(entries, ",\n        ") + ",\n    ]";
}

}  // namespace

std::string shell_path(const std::string& path) {
  return shell_word(path.starts_with('-') ? "./" + path : path);
}

std::string as_command_line(const Request& request) {
  std::string line = formatted("ration {} {}", request.command, shell_path(request.text("file")));
  for (const Value& value : request.options()) {
    const Option& option = *find_option(value.key, request.command, kCommandLine);
    if (option.is_positional()) continue;
    const std::string flag = " \\\n  " + option.flag();
    if (option.type.shape == OptionType::kFlag) line += flag;
    if (option.type.shape == OptionType::kOne) line += flag + ' ' + shell_word(value.text);
    for (const Value& part : value.parts)
      line += flag + ' ' + shell_word(part.key.empty() ? part.text : part.key + '=' + part.text);
  }
  return line;
}

std::string as_python_call(const Request& request) {
  std::string call = formatted("import ration\n\nresult = ration.{}(\n", request.command);
  for (const Value& value : request.options()) {
    const Option* option = find_option(value.key, request.command, kPython);
    call += option == nullptr
                ? formatted("    # {} is an option of the command line alone.\n", value.key)
                : formatted("    {}={},\n", option->keyword(), python_value(value, option->type));
  }
  return call + ")\nprint(result)";
}

}  // namespace ration
