#include "manual.hpp"

#include "formats/reader.hpp"
#include "text/format.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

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
  const std::string first = options_of(command.name, kCommandLine).front()->flag();
  if (first == "MODEL") return "pack sequence route";
  if (first == "WHAT") return "dungeon rain cramming shape pack sequence route";
  return first == "PUZZLE" ? "dungeon rain cramming" : "";
}

std::vector<std::string> examples_of(const Command& command) {
  std::vector<std::string> lines;
  for (std::string_view rest = command.examples; !rest.empty();
       rest.remove_prefix(lines.back().size() + 1)) {
    lines.emplace_back(rest.substr(0, rest.find('\n')));
  }
  return lines;
}

std::string term_of(const Option& option) {
  return option.flag() + (option.placeholder.empty() ? "" : " ") + std::string(option.placeholder);
}

std::string help_of(const Option& option, const Command& command) {
  if (option.name == "format" && command.name != "answer" && command.name != "check") {
    return joined(format_names(command.name == "route" ? kForNetwork : kForItems), ", ") +
           " (default: detected)";
  }
  const bool repeats =
      option.type.shape > OptionType::kOne && option.own_flag != "--" && command.name != "sequence";
  return std::string(translated(option.help)) + (repeats ? "; may be repeated" : "");
}

}  // namespace

std::string overview(std::span<const Command> commands) {
  std::string list;
  std::string examples;
  for (const Command& command : commands) {
    list += formatted("  {:<10}{}\n", command.name, translated(command.summary));
    if (command.examples.starts_with(formatted("ration {}", command.name))) {
      examples += "  " + examples_of(command).front() + '\n';
    }
  }
  return formatted(
      "{}\n\n{}: ration COMMAND [ARGUMENTS]\n\n{}\n{}:\n{}\n{}\n{}\n",
      translated("ration finds the best plan under a budget, and proves it."), translated("Usage"),
      list, translated("Examples"), examples,
      translated("`ration COMMAND --help` lists a command's options. A missing FILE or - is "
                 "standard input."),
      translated(
          "Exit status: 0 answered, 1 a fault was found, 2 bad input, 3 stopped by a limit."));
}

std::string help_for(const Command& command) {
  std::string positionals;
  std::string list;
  for (const Option* option : options_of(command.name, kCommandLine)) {
    if (option->is_positional()) {
      positionals += option->is_required ? " " + option->flag() : " [" + option->flag() + "]";
    }
    list += formatted("  {:<24} {}\n", term_of(*option), help_of(*option, command));
  }
  return formatted("{}\n\n{}: ration {}{} [OPTIONS]\n\n{}\n{}:\n  {}\n",
                   translated(command.summary), translated("Usage"), command.name, positionals,
                   list, translated("Examples"), joined(examples_of(command), "\n  "));
}

std::string man_page(std::span<const Command> commands) {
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
    page += formatted(".SS {}\n", command.name) + roff(formatted("{}.", command.summary));
    for (const Option* option : options_of(command.name, kCommandLine)) {
      page += ".TP\n.B " + roff(term_of(*option)) + roff(help_of(*option, command));
    }
    page += ".PP\n";
    for (const std::string& example : examples_of(command)) page += ".br\n" + roff(example);
  }
  return page + R"(.SH EXIT STATUS
0 answered; 1 a fault was found; 2 bad input or usage; 3 stopped by a limit or Ctrl-C.
)";
}

std::string completion_script(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    std::string options = "--help";
    for (const Option* option : options_of(command.name, kCommandLine)) {
      if (!option->is_positional()) options += " " + option->flag();
    }
    names.append(" ").append(command.name);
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
