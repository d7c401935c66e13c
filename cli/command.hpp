// A command describes its options as data, so that only parse.cpp needs the option parser.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ration::cli {

enum class Exit { kAnswered = 0, kFaultFound = 1, kBadInput = 2, kStopped = 3 };

struct Option {
  std::string name;         ///< "--budget"; without dashes, a positional argument.
  std::string placeholder;  ///< What it takes, such as "SECONDS"; empty for a flag.
  std::string help;
  bool required = false;
  bool repeats = false;
};

using Options = std::vector<Option>;

[[nodiscard]] inline Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// What was typed, by option name. Numbers stay text until a reader that knows their rules.
struct Arguments {
  std::map<std::string, std::vector<std::string>> values;
  std::vector<std::string>
      command;  ///< The words after "--", for a command that lists that option.

  [[nodiscard]] bool has(const std::string& name) const { return values.contains(name); }
  [[nodiscard]] std::string get(const std::string& name, const std::string& fallback = "") const {
    return has(name) ? values.at(name).front() : fallback;
  }
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const {
    return has(name) ? values.at(name) : std::vector<std::string>{};
  }
};

struct Command {
  std::string name;
  std::string summary;
  Options options;
  std::vector<std::string> examples;
  Exit (*run)(const Arguments& arguments);
};

Command answer_command();
Command explain_command();
Command stress_command();
Command generate_command();
Command pack_command();
Command sequence_command();
Command route_command();
Command check_command();
Command batch_command();

}  // namespace ration::cli
