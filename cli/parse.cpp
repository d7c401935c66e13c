#include "parse.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "console.hpp"
#include "ration/error.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

bool is_positional(const Option& option) { return !option.name.starts_with('-'); }

std::string help_for(const Command& command) {
  std::string usage = "Usage: ration " + command.name;
  std::string list;
  for (const Option& option : command.options) {
    if (is_positional(option))
      usage += option.required ? " " + option.name : " [" + option.name + "]";
    std::string term = "  " + option.name + (is_positional(option) ? "" : " " + option.placeholder);
    term.resize(std::max<std::size_t>(term.size() + 1, 27), ' ');
    list += term + option.help + '\n';
  }
  return command.summary + "\n\n" + usage + " [OPTIONS]\n\n" + list + "\nExamples:\n  " +
         joined(command.examples, "\n  ") + '\n';
}

[[noreturn]] void refuse_usage(const Command& command, const std::string& cause) {
  throw InputError(cause + "; see `ration " + command.name + " --help`");
}

[[noreturn]] void refuse_unknown(const Command& command, const std::string& word) {
  if (!word.starts_with('-')) refuse_usage(command, in_quotes(word) + " is one argument too many");
  std::vector<std::string> names;
  for (const Option& option : command.options) {
    if (!is_positional(option)) names.push_back(option.name.substr(2));
  }
  const std::string name = word.substr(0, word.find('='));
  const std::string near = nearest_name(name.substr(name.starts_with("--") ? 2 : 1), names);
  const std::string cause = "there is no option " + in_quotes(name);
  if (near.empty()) refuse_usage(command, cause);
  throw InputError(cause + "; did you mean --" + near + "?");
}

/// Takes words that are all positional, and all that is required. Setting the parser up would be a
/// tenth of the time of `ration answer`.
bool fill_positionals(const Options& options, const std::vector<std::string>& words,
                      Arguments& arguments) {
  std::map<std::string, std::vector<std::string>> values;
  auto word = words.begin();
  for (const Option& option : options) {
    if (is_positional(option) && word != words.end() && !word->starts_with('-')) {
      values[option.name] = {*word++};
    } else if (option.required) {
      return false;
    }
  }
  if (word == words.end()) arguments.values = std::move(values);
  return word == words.end();
}

}  // namespace

std::optional<Arguments> parse(const Command& command, std::vector<std::string> words) {
  Arguments arguments;
  Options options = command.options;
  if (std::erase_if(options, [](const Option& option) { return option.name == "--"; }) > 0) {
    const auto dashes = std::find(words.begin(), words.end(), "--");
    if (dashes != words.end()) arguments.command.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }
  if (fill_positionals(options, words, arguments)) return arguments;
  CLI::App app;
  app.allow_extras();
  for (const Option& option : options) {
    if (option.placeholder.empty()) {
      app.add_flag(option.name)->disable_flag_override();
    } else {
      app.add_option(option.name)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
  }
  std::reverse(words.begin(), words.end());  // The parser takes them from the back.
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    print(help_for(command));
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_usage(command, error.what());
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") refuse_unknown(command, word);
  }
  for (const Option& option : options) {
    const CLI::Option* given = app.get_option(option.name);
    if (given->count() > 1 && !option.repeats)
      refuse_usage(command, option.name + " is given twice");
    if (given->count() > 0) arguments.values[option.name] = given->results();
    if (given->count() == 0 && option.required) refuse_usage(command, option.name + " is missing");
  }
  return arguments;
}

}  // namespace ration::cli
