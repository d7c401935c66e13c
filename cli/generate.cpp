#include "console.hpp"
#include "formats/knapsack_files.hpp"
#include "generate/networks.hpp"
#include "generate/pack_classes.hpp"
#include "generate/sequence_kinds.hpp"
#include "learn/puzzles/asking.hpp"
#include "learn/puzzles/test_kit.hpp"
#include "network/dimacs.hpp"
#include "network/tables.hpp"
#include "platform/io/files.hpp"
#include "platform/io/output_file.hpp"
#include "stress/asking.hpp"
#include "stress/shape/styles.hpp"
#include "text/translation.hpp"

namespace ration::cli {
namespace {

std::optional<Amount> bounded_option(const Request& request, const Bound& bound) {
  const auto amount = request.read(bound.name, whole_number_in);
  if (!amount || bound.admits(*amount)) return amount;
  refuse_option(bound.name,
                {formatted("{} is outside the bounds {}..{}", *amount, bound.least, bound.most)});
}

template <class Kinds>
void print_kinds(const Kinds& kinds) {
  TextTable table{{{std::string(translated("kind")), Align::kLeft},
                   {std::string(translated("what it is")), Align::kLeft}}};
  for (const auto& kind : kinds) table.rows.push_back(row_of(kind.name, translated(kind.about)));
  print(as_printed({table}));
}

template <class Puzzle>
void generate_input(Puzzle puzzle, const Request& request, Amount seed) {
  const auto kit = test_kit(puzzle);
  if (request.has("list")) return print_kinds(kit.kinds);
  const auto& kind =
      find_kind(kit.kinds, request.text("kind", std::string(kit.kinds.front().name)));
  const auto size = bounded_option(request, {"size", kit.size.least, kit.size.most});
  print(Puzzle::write(kind.generate(seed, size)));
}

void generate_shaped(Request& request, Amount seed) {
  if (!request.has("shape")) refuse_option("shape", {"it is missing"});
  request.forbid({"size"}, {"the others; a shape has its own ranges"});
  const shape::Shape described = stress::shape_asked(request);
  std::vector<shape::InputStyle> styles = styles_of(described);
  std::erase_if(styles, [](const shape::InputStyle& style) { return style.about.empty(); });
  if (request.has("list")) return print_kinds(styles);
  Random random(seed);
  const shape::Style style = find_kind(styles, request.text("kind", "small")).style(random);
  print(write(described, draw(described, style, random)));
}

void generate_knapsack(const Request& request, Amount seed) {
  constexpr Bound kSizes{"size", 0, 20'000'000};
  constexpr Bound kRanges{"range", kLeastPackRange, kMostPackRange};
  if (request.has("list")) return print_kinds(kPackClasses);
  const std::string name = request.text("kind", "uncorrelated");
  const auto* numbered =
      std::find_if(kPackClasses.begin(), kPackClasses.end(),
                   [&](const PackClass& kind) { return std::to_string(kind.type) == name; });
  const PackClass& kind =
      numbered != kPackClasses.end() ? *numbered : find_kind(kPackClasses, name);
  const PackProblem problem =
      generate_pack(kind.type, bounded_option(request, kSizes).value_or(100),
                    bounded_option(request, kRanges).value_or(1000), seed);
  print(write_kplib(problem));
}

void generate_sequence(const Request& request, Amount seed) {
  if (request.has("list")) return print_kinds(kSequenceKinds);
  const SequenceKind& kind = find_kind(kSequenceKinds, request.text("kind", "uncorrelated"));
  const Decimal percent = request.read("share", number_in).value_or(kind.percent);
  if (scaled(percent, 0, Rounding::kUp) > 100) refuse_option("share", {"it is over 100 percent"});
  print(write_kplib(generate_jobs(
      kind.values, bounded_option(request, {"size", 0, 20'000'000}).value_or(100),
      bounded_option(request, {"range", 1, 100'000'000'000}).value_or(10'000), percent, seed)));
}

void generate_network(const Request& request, Amount seed) {
  if (request.has("list")) return print_kinds(kNetworkKinds);
  const std::string_view kind = find_kind(kNetworkKinds, request.text("kind", "grid")).name;
  if (kind == "grid") {
    request.forbid({"drain", "refills"}, {Mention{"kind", "roads"}});
    const Amount side = bounded_option(request, {"size", 2, 16'000}).value_or(40);
    return print(generate_map(static_cast<std::size_t>(side), seed));
  }
  const Amount nodes = bounded_option(request, {"size", 2, 12'000'000}).value_or(1000);
  const Graph graph = generate_roads(static_cast<std::size_t>(nodes), seed);
  if (request.has("drain") && request.has("refills")) {
    require_writable(request.text("drain"));  // Both are written, or neither.
    if (would_overwrite(request.text("drain"), request.text("refills")))
      refuse_option("drain", {"this would overwrite the stations; give another file"});
  }
  if (request.has("refills")) {
    std::string list;
    for (const Node station : graph.stations) list += std::to_string(station + 1) + '\n';
    write_file(request.text("refills"), list);
  }
  if (!request.has("drain")) return print(write_edge_list(graph));
  write_file(request.text("drain"), write_dimacs(graph, &Arc::drain));
  print(write_dimacs(graph, &Arc::cost));
}

}  // namespace

Exit run_generate(Request& request) {
  std::ignore = language_asked(request);
  const std::string what = request.text("what");
  if (what != "sequence") request.forbid({"share"}, {"`generate sequence`"});
  if (what != "pack" && what != "sequence") request.forbid({"range"}, {"pack or sequence"});
  if (what != "route") request.forbid({"drain", "refills"}, {"`generate route`"});
  if (what != "shape") request.forbid({"shape"}, {"`generate shape`"});
  const Amount seed = request.read("seed", whole_number_in).value_or(1);
  if (what == "pack") {
    generate_knapsack(request, seed);
  } else if (what == "sequence") {
    generate_sequence(request, seed);
  } else if (what == "shape") {
    generate_shaped(request, seed);
  } else if (what == "route") {
    generate_network(request, seed);
  } else {
    with_puzzle(find_puzzle(what), [&](auto puzzle) { generate_input(puzzle, request, seed); });
  }
  return Exit::kAnswered;
}

}  // namespace ration::cli
