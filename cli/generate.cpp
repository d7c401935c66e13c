#include "console.hpp"
#include "formats/knapsack_files.hpp"
#include "generate/networks.hpp"
#include "generate/pack_classes.hpp"
#include "generate/sequence_kinds.hpp"
#include "learn/puzzles/test_kit.hpp"
#include "network/dimacs.hpp"
#include "network/edge_list.hpp"
#include "platform/io/files.hpp"
#include "puzzle_input.hpp"
#include "text/format.hpp"

namespace ration::cli {
namespace {

std::optional<Amount> bounded_option(const Arguments& arguments, const Bound& bound) {
  const auto amount = amount_option(arguments, std::string(bound.name));
  if (!amount || bound.admits(*amount)) return amount;
  throw InputError({std::string(bound.name)},
                   formatted("{} is outside the bounds {}..{}", *amount, bound.least, bound.most));
}

template <class Kinds>
void print_kinds(const Kinds& kinds) {
  TextTable table{{{"kind", Align::kLeft}, {"what it is", Align::kLeft}}};
  for (const auto& kind : kinds) table.rows.push_back(row_of(kind.name, kind.about));
  print(Document{table});
}

template <class Puzzle>
void generate_input(Puzzle puzzle, const Arguments& arguments) {
  const auto kit = test_kit(puzzle);
  if (arguments.has("--list")) return print_kinds(kit.kinds);
  const auto& kind =
      find_kind(kit.kinds, arguments.get("--kind", std::string(kit.kinds.front().name)));
  const auto size = bounded_option(arguments, {"--size", kit.size.least, kit.size.most});
  print(Puzzle::write(kind.generate(amount_option(arguments, "--seed").value_or(1), size)));
}

void generate_knapsack(const Arguments& arguments) {
  constexpr Bound kSizes{"--size", 0, 20'000'000};
  constexpr Bound kRanges{"--range", kLeastPackRange, kMostPackRange};
  if (arguments.has("--list")) return print_kinds(kPackClasses);
  const std::string name = arguments.get("--kind", "uncorrelated");
  const auto* numbered =
      std::find_if(kPackClasses.begin(), kPackClasses.end(),
                   [&](const PackClass& kind) { return std::to_string(kind.type) == name; });
  const PackClass& kind =
      numbered != kPackClasses.end() ? *numbered : find_kind(kPackClasses, name);
  const PackProblem problem =
      generate_pack(kind.type, bounded_option(arguments, kSizes).value_or(100),
                    bounded_option(arguments, kRanges).value_or(1000),
                    amount_option(arguments, "--seed").value_or(1));
  print(write_kplib(problem));
}

void generate_sequence(const Arguments& arguments) {
  if (arguments.has("--list")) return print_kinds(kSequenceKinds);
  const SequenceKind& kind = find_kind(kSequenceKinds, arguments.get("--kind", "uncorrelated"));
  const Decimal percent = arguments.has("--share")
                              ? read_option_number("--share", arguments.get("--share"), {})
                              : kind.percent;
  if (scaled(percent, 0, Rounding::kUp) > 100)
    throw InputError({"--share"}, "it is over 100 percent");
  print(write_kplib(
      generate_jobs(kind.values, bounded_option(arguments, {"--size", 0, 20'000'000}).value_or(100),
                    bounded_option(arguments, {"--range", 1, 100'000'000'000}).value_or(10'000),
                    percent, amount_option(arguments, "--seed").value_or(1))));
}

void generate_network(const Arguments& arguments) {
  if (arguments.has("--list")) return print_kinds(kNetworkKinds);
  const std::string_view kind = find_kind(kNetworkKinds, arguments.get("--kind", "grid")).name;
  const Amount seed = amount_option(arguments, "--seed").value_or(1);
  if (kind == "grid") {
    refuse_options(arguments, {"--drain", "--refills"}, "--kind roads");
    const Amount side = bounded_option(arguments, {"--size", 2, 16'000}).value_or(40);
    return print(generate_map(static_cast<std::size_t>(side), seed));
  }
  const Amount nodes = bounded_option(arguments, {"--size", 2, 12'000'000}).value_or(1000);
  const Graph graph = generate_roads(static_cast<std::size_t>(nodes), seed);
  if (arguments.has("--refills")) {
    std::string list;
    for (const Node station : graph.stations) list += std::to_string(station + 1) + '\n';
    write_file(arguments.get("--refills"), list);
  }
  if (!arguments.has("--drain")) return print(write_edge_list(graph));
  write_file(arguments.get("--drain"), write_dimacs(graph, &Arc::drain));
  print(write_dimacs(graph, &Arc::cost));
}

Exit run_generate(const Arguments& arguments) {
  const std::string what = arguments.get("WHAT");
  if (what != "sequence") refuse_options(arguments, {"--share"}, "`generate sequence`");
  if (what != "pack" && what != "sequence")
    refuse_options(arguments, {"--range"}, "pack or sequence");
  if (what != "route") refuse_options(arguments, {"--drain", "--refills"}, "`generate route`");
  if (what == "pack") {
    generate_knapsack(arguments);
  } else if (what == "sequence") {
    generate_sequence(arguments);
  } else if (what == "route") {
    generate_network(arguments);
  } else {
    with_puzzle(find_puzzle(what), [&](auto puzzle) { generate_input(puzzle, arguments); });
  }
  return Exit::kAnswered;
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Print a seeded input",
          {{"WHAT", "WHAT", "dungeon, rain, cramming, pack, sequence or route", true},
           {"--kind", "NAME", "what the input is aimed at (default: the first listed)"},
           {"--list", "", "list the kinds"},
           {"--size", "N", "its N (default: one that suits the kind)"},
           {"--range", "R", "costs are drawn from 1 to R (default: 1000; sequence: 10000)"},
           {"--share", "PERCENT", "for sequence: the budget, of what all jobs would use"},
           {"--drain", "OUT", "for roads: print DIMACS costs, and write the drains here"},
           {"--refills", "OUT", "for roads: write stations here"},
           {"--seed", "N", "the same seed gives the same input (default: 1)"}},
          {"ration generate rain --kind detour --size 6 --seed 3", "ration generate dungeon --list",
           "ration generate pack --kind circle --size 1000 --seed 50 | ration pack",
           "ration generate route --size 30 | ration route --battery 60"},
          run_generate};
}

}  // namespace ration::cli
