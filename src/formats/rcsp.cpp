// OR-Library's rcsp files (Beasley and Christofides, 1989): "NODES ARCS RESOURCES", the limits,
// what each node uses, and the arcs. The trip is from the first node to the last.

#include "core/exact.hpp"
#include "formats/reader.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"

namespace ration {
namespace {

// A text grid of spaced digits has three words on its second line too.
bool looks_like_rcsp(Source& source) {
  Scanner scanner(source.text());
  std::array<std::size_t, 2> words{};
  for (std::size_t& count : words) {
    for (auto word = scanner.word(); !word.empty(); word = scanner.word_on_line(), ++count) {
      if (word.find_first_not_of("0123456789") != std::string::npos) return false;
    }
  }
  return words[0] == 3 && words[1] != 3 && words[1] > 0;
}

/// The upper limit becomes the reserve.
Content read_rcsp(Source& source) {
  const Text& text = source.text();
  Scanner scanner(text);
  const Amount nodes = scanner.next_amount("the number of nodes");
  const Amount arcs = scanner.next_amount("the number of arcs");
  const std::string_view resources = scanner.word();
  if (scanner.amount(resources, "the number of resources") != 1) {
    text.fail(resources, formatted("this file has {} resources, which is another problem; route "
                                   "solves those with one",
                                   resources));
  }
  const std::string_view lower = scanner.word();
  if (scanner.amount(lower, "the lower limit") != 0) {
    text.fail(lower, "a lower limit on the resource is another problem; route needs it to be 0");
  }
  const Amount upper = scanner.next_amount("the upper limit");
  if (nodes == 0) text.fail(resources, "the file declares no nodes");
  std::vector<Amount> used_at;
  for (Amount node = 0; node < nodes; ++node)
    used_at.push_back(scanner.next_amount("a node's use"));

  const auto next_node = [&] {
    const std::string_view word = scanner.word();
    const Amount node = scanner.amount(word, "an arc's node");
    if (node < 1 || node > nodes) {
      text.fail(word, formatted("there is no node {}; the nodes are 1 to {}", node, nodes));
    }
    return static_cast<Node>(node - 1);
  };
  Graph graph{used_at.size()};
  const auto goal = static_cast<Node>(nodes - 1);
  for (Amount index = 0; index < arcs; ++index) {
    Arc arc{next_node(), next_node(), scanner.next_amount("an arc's cost"),
            scanner.next_amount("an arc's use")};
    // A node's use is paid on leaving it, and the goal's on arriving.
    arc.drain = capped(Wide{arc.drain} + used_at[arc.from] + (arc.to == goal ? used_at[goal] : 0));
    graph.arcs.push_back(arc);
  }
  scanner.expect_end(formatted("the file declares {} arcs", arcs));
  RouteFile file{std::move(graph)};
  file.start = 0;
  file.goal = goal;
  file.reserve = Decimal{upper};
  return file;
}

}  // namespace

extern const Format kRcspFormat{"rcsp", kForNetwork, looks_like_rcsp, read_rcsp};

}  // namespace ration
