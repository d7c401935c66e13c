// The one table of options. The command line's parser, help, completion and manual, the fields of a
// JSON problem, their schema, and Python's keywords all come from it.
#pragma once

#include "table/value.hpp"

namespace ration {

/// The page takes the command line's options, in words of its own.
enum Interface : unsigned { kCommandLine = 1, kJson = 2, kPython = 4, kEverywhere = 7, kPage = 8 };

struct OptionType {
  /// On the command line, a list repeats its flag, and a map's entry is KEY=VALUE.
  enum Shape { kFlag, kOne, kList, kMap };

  std::string_view name;  ///< scripts/describe_options.py has its schema, and its type in Python.
  Shape shape;
  /// Throws a Refusal for what is wrong whatever the problem. It may bring the value into shape.
  void (*vet)(std::string_view option, Value& value);
  bool holds_names = false;  ///< Of rows or nodes. The keys of a map always are names.
};

struct Option {
  std::string_view name;  ///< The flag is this with dashes.
  const OptionType& type;
  std::string_view commands;  ///< Those that take it. Of route's, some are the trip's.
  std::string_view placeholder;
  std::string_view help;
  unsigned interfaces = kEverywhere;
  /// Where a released spelling differs. A flag without dashes is a positional argument.
  std::string_view own_flag{};
  std::string_view own_keyword{};
  bool is_required = false;

  [[nodiscard]] std::string flag() const;
  [[nodiscard]] std::string_view keyword() const {
    return own_keyword.empty() ? name : own_keyword;
  }
  [[nodiscard]] bool is_positional() const { return !own_flag.empty() && own_flag.front() != '-'; }
};

/// In the order of the help.
[[nodiscard]] std::vector<const Option*> options_of(std::string_view command, Interface interface);

/// Null if there is none.
[[nodiscard]] const Option* find_option(std::string_view name, std::string_view command,
                                        unsigned interfaces = kEverywhere);

}  // namespace ration
