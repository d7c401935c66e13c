// Notes, errors and conflicts stay data until an interface words them: each spells an option, and
// quotes a name, in its own way.
#pragma once

#include <functional>
#include <string_view>
#include <variant>
#include <vector>

#include "ration/error.hpp"

namespace ration {

/// An option, by its name in service/options.cpp. A value in capitals stands for what to type. Both
/// are views of constants, since an error outlives its request.
struct Mention {
  std::string_view option{};
  std::string_view value{};
};

/// Something that the user wrote: a text, or else a number or the like.
struct Quote {
  std::string text;
  bool is_text = true;
};

using Message = std::vector<std::variant<std::string, Mention, Quote>>;
/// What was guessed or left out while reading.
using Notes = std::vector<Message>;

[[nodiscard]] Message operator+(Message first, const Message& second);

/// By default, an option goes by its name and a quote is in double quotes.
struct Spelling {
  std::function<std::string(const Mention&)> option{};
  std::function<std::string(const Quote&)> quote{};
};

[[nodiscard]] std::string spelled(const Message& message, const Spelling& spelling = {});

/// A line that the user wrote, and the bytes of it that are at fault.
struct Excerpt {
  std::string line;
  std::size_t begin;
  std::size_t end;

  /// Two printable lines: what is near the fault, and a caret below.
  [[nodiscard]] std::string with_caret() const;
};

/// An InputError whose cause is still a message.
struct Refusal : InputError {
  /// What goes below the cause: printable lines, such as a compiler's, or the user's own.
  using Details = std::variant<std::string, Excerpt>;

  Refusal(Position position, Message cause, Details shown = {})
      : InputError(std::move(position), spelled(cause)),
        message(std::move(cause)),
        details(std::move(shown)) {}
  Message message;
  Details details;
};

[[noreturn]] void refuse_option(std::string_view option, const Message& cause);

void require_one_of(const std::vector<std::string>& choices, std::string_view option,
                    std::string_view given);

/// For a command, a field or the like: with the one of `names` that is near, or else all of them.
[[noreturn]] void refuse_unknown(std::string_view what, std::string_view typed,
                                 const std::vector<std::string>& names);

/// Returns `read()`, with `option` as the place of what that refuses.
template <class Read>
auto at_option(std::string_view option, Read read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    refuse_option(option, refusal.message);
  }
}

}  // namespace ration
