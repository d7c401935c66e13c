#include "text/message.hpp"

#include <algorithm>

#include "text/format.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace ration {

Message operator+(Message first, const Message& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::string spelled(const Message& message, const Spelling& spelling) {
  std::string words;
  for (const auto& part : message) {
    if (const auto* mention = std::get_if<Mention>(&part)) {
      words += spelling.option ? spelling.option(*mention) : mention->option;
    } else if (const auto* quote = std::get_if<Quote>(&part)) {
      words += spelling.quote ? spelling.quote(*quote) : in_quotes(quote->text);
    } else {
      words += translated(std::get<std::string>(part));
    }
  }
  return words;
}

std::string Excerpt::with_caret() const {
  constexpr std::size_t kBytesAroundCaret = 70;
  std::string text = line;
  std::replace(text.begin(), text.end(), '\t', ' ');
  const std::size_t first = character_start(text, begin - std::min(begin, kBytesAroundCaret));
  const std::size_t last = character_start(text, std::min(text.size(), begin + kBytesAroundCaret));
  const auto shown = [&](std::size_t from, std::size_t to) {
    return printable(std::string_view(text).substr(from, to - from));
  };
  const std::string before = (first > 0 ? "  ..." : "  ") + shown(first, begin);
  const std::size_t width = display_width(shown(begin, std::min(end, last)));
  return before + shown(begin, last) + (last < text.size() ? "...\n" : "\n") +
         std::string(display_width(before), ' ') +
         std::string(std::max<std::size_t>(width, 1), '^');
}

void refuse_option(std::string_view option, const Message& cause) {
  throw Refusal({}, Message{Mention{option}, ": "} + cause);
}

void require_one_of(const std::vector<std::string>& choices, std::string_view option,
                    std::string_view given) {
  if (std::find(choices.begin(), choices.end(), given) != choices.end()) return;
  refuse_option(option,
                {Quote{std::string(given)}, formatted(" is not one of {}", joined(choices, ", "))});
}

void refuse_unknown(std::string_view what, std::string_view typed,
                    const std::vector<std::string>& names) {
  const std::string near = nearest_name(typed, names);
  const std::string all = formatted("the {}s are {}", translated(what), joined(names, ", "));
  throw InputError(formatted("there is no {} {}; {}", translated(what), in_quotes(typed),
                             near.empty() ? all : formatted("did you mean {}?", near)));
}

}  // namespace ration
