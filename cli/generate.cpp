#include "console.hpp"
#include "formats/format.hpp"
#include "puzzle_input.hpp"
#include "puzzles/test_kit.hpp"

namespace ration::cli {
namespace {

template <class Kinds>
void print_kinds(const Kinds& kinds) {
  Table table{{{"kind", Align::kLeft}, {"what it is", Align::kLeft}}};
  for (const auto& kind : kinds) table.rows.push_back(row_of(kind.name, kind.about));
  print(Document{table});
}

template <class Puzzle>
void generate_input(Puzzle puzzle, const Arguments& arguments) {
  const auto kit = test_kit(puzzle);
  if (arguments.has("--list")) return print_kinds(kit.kinds);
  const auto& kind =
      find_kind(kit.kinds, arguments.get("--kind", std::string(kit.kinds.front().name)));
  const auto size = amount_option(arguments, "--size");
  if (size && !kit.size.admits(*size)) {
    throw InputError({"--size"}, formatted("{} is outside the official bounds {}..{}", *size,
                                           kit.size.least, kit.size.most));
  }
  print(Puzzle::write(kind.generate(amount_option(arguments, "--seed").value_or(1), size)));
}

Exit run_generate(const Arguments& arguments) {
  with_puzzle(find_puzzle(arguments.get("WHAT")),
              [&](auto puzzle) { generate_input(puzzle, arguments); });
  return Exit::kAnswered;
}

}  // namespace

Command generate_command() {
  return {
      "generate",
      "Print a seeded input",
      {{"WHAT", "WHAT", "a puzzle: dungeon, rain or cramming", true},
       {"--kind", "NAME", "what the input is aimed at (default: the first listed)"},
       {"--list", "", "list the kinds"},
       {"--size", "N", "its N (default: one that suits the kind)"},
       {"--seed", "N", "the same seed gives the same input (default: 1)"}},
      {"ration generate rain --kind detour --size 6 --seed 3", "ration generate dungeon --list"},
      run_generate};
}

}  // namespace ration::cli
