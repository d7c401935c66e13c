#include <getopt.h>

#include <algorithm>

#include "command.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::cli {
namespace {

constexpr int kPositional = 1;
constexpr int kFirstOption = 256;

[[noreturn]] void refuse_usage(const Request& request, const std::string& cause) {
  throw InputError(formatted("{}; see `ration {} --help`", cause, request.command));
}

void give(const Option& option, const std::vector<std::string>& words, Request& request) {
  const OptionType::Shape shape = option.type.shape;
  if (words.empty() && option.is_required)
    refuse_usage(request, formatted("{} is missing", option.flag()));
  if (words.empty()) return;
  if ((shape == OptionType::kFlag || shape == OptionType::kOne) && words.size() > 1)
    refuse_usage(request, formatted("{} is given twice", option.flag()));
  request.set_typed(option, words);
}

}  // namespace

bool parse(std::span<char*> words, Request& request) {
  const std::vector<const Option*> options = options_of(request.command, kCommandLine);
  std::vector<std::string> flags;
  flags.reserve(options.size());
  std::vector<option> known{{"help", no_argument, nullptr, 'h'}};
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (options[at]->is_positional() || options[at]->own_flag == "--") continue;
    flags.push_back(options[at]->flag());
    const bool is_flag = options[at]->type.shape == OptionType::kFlag;
    known.push_back({flags.back().c_str() + 2, is_flag ? optional_argument : required_argument,
                     nullptr, kFirstOption + static_cast<int>(at)});
  }
  known.emplace_back();

  std::vector<std::vector<std::string>> given(options.size());
  std::vector<std::string> positionals;
  const auto count = static_cast<int>(words.size());
  for (int at = optind, code = 0;
       (code = getopt_long(count, words.data(), "-:h", known.data(), nullptr)) != -1; at = optind) {
    const std::string flag =
        std::string(words[at]).substr(0, std::string_view(words[at]).find('='));
    if (code == 'h') return false;
    if (code == ':') refuse_usage(request, formatted("{} needs a value", in_quotes(flag)));
    if (code == kPositional) {
      positionals.emplace_back(optarg);
    } else if (code == '?' || flag != options[code - kFirstOption]->flag()) {
      refuse_unknown("option", flag, flags);  // A short form would break when an option is added.
    } else {
      given[code - kFirstOption].emplace_back(optarg != nullptr ? optarg : "true");
    }
  }
  const auto rest = std::find_if(options.begin(), options.end(),
                                 [](const Option* own) { return own->own_flag == "--"; });
  auto& after_dashes = rest == options.end() ? positionals : given[rest - options.begin()];
  after_dashes.insert(after_dashes.end(), words.begin() + optind, words.end());

  auto positional = positionals.begin();
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (options[at]->is_positional() && positional != positionals.end())
      given[at] = {*positional++};
    give(*options[at], given[at], request);
  }
  if (positional != positionals.end())
    refuse_usage(request, formatted("{} is one argument too many", in_quotes(*positional)));
  return true;
}

}  // namespace ration::cli
