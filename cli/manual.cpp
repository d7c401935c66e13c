#include "manual.hpp"

#include "text/format.hpp"

namespace ration::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string(1, letter);
  }
  return escaped + '\n';
}

std::string first_words(const Command& command) {
  const std::string first = command.options.front().name;
  if (first == "MODEL") return "pack sequence route";
  if (first == "WHAT") return "dungeon rain cramming pack sequence route";
  return first == "PUZZLE" ? "dungeon rain cramming" : "";
}

}  // namespace

std::string man_page(const std::vector<Command>& commands) {
  std::string page = ".TH RATION 1 \"\" \"ration " RATION_VERSION R"("
.SH NAME
ration \- find the best plan under a budget, and prove it
.SH SYNOPSIS
.B ration
.I COMMAND
.RI [ ARGUMENTS ]
.SH DESCRIPTION
A missing FILE or \- is standard input.
Results go to standard output; notes, progress and errors go to standard error.
.SH COMMANDS
)";
  for (const Command& command : commands) {
    page += ".SS " + command.name + '\n' + roff(command.summary + ".");
    for (const Option& option : command.options) {
      const bool takes_value = option.name.starts_with('-') && !option.placeholder.empty();
      page += ".TP\n.B " + roff(option.name + (takes_value ? " " + option.placeholder : "")) +
              roff(option.help);
    }
    page += ".PP\n";
    for (const std::string& example : command.examples) page += ".br\n" + roff(example);
  }
  return page + R"(.SH EXIT STATUS
0 answered; 1 a fault was found; 2 bad input or usage; 3 stopped by a limit or Ctrl-C.
)";
}

std::string completion_script(const std::vector<Command>& commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    std::string options = "--help";
    for (const Option& option : command.options) {
      if (option.name.starts_with("--")) options += " " + option.name;
    }
    names += " " + command.name;
    cases += formatted("    {}) first='{}' options='{}' ;;\n", command.name, first_words(command),
                       options);
  }
  return formatted(R"sh(# shellcheck shell=bash disable=SC2207
_ration() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} first='' options='' words=''
  case ${{COMP_WORDS[1]}} in
{}  esac
  if [ "$COMP_CWORD" -eq 1 ]; then
    words='--help --version{}'
  elif [[ $word == -* ]]; then
    words=$options
  elif [ "$COMP_CWORD" -eq 2 ]; then
    words=$first
  fi
  COMPREPLY=($(compgen -W "$words" -- "$word"))
}}
complete -o default -F _ration ration
)sh",
                   cases, names);
}

}  // namespace ration::cli
