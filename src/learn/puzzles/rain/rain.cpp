#include "learn/puzzles/rain/rain.hpp"

#include <cstring>

#include "learn/puzzles/judge_reader.hpp"
#include "learn/puzzles/rain/backtracking.hpp"
#include "learn/puzzles/rain/drawing.hpp"
#include "learn/puzzles/rain/hops.hpp"
#include "network/text_grid.hpp"
#include "render/answer.hpp"
#include "text/format.hpp"

namespace ration {
namespace {

void read_cells(JudgeReader& reader, std::string_view cells, Amount first_cell,
                GridMarkers& found) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    while (i + 8 < cells.size() && std::memcmp(&cells[i], "........", 8) == 0) i += 8;
    if (cells[i] == '.') continue;
    const auto cell = static_cast<Node>(static_cast<std::size_t>(first_cell) + i);
    found.record(reader.scanner().text(), cells.substr(i), cell, ". U S E");
    reader.hold_to(Rain::kUmbrellas, static_cast<Amount>(found.stations.size()), cells.substr(i));
  }
}

// A row may have spaces between its cells, or share its line with other rows.
void read_row(JudgeReader& reader, Amount row, Amount size, GridMarkers& found) {
  Scanner& scanner = reader.scanner();
  const std::string_view first = scanner.word();
  if (first.empty()) {
    scanner.text().fail(first,
                        formatted("too few rows: N is {}, but the map ends after {}", size, row));
  }
  Amount width = 0;
  for (std::string_view word = first; !word.empty(); word = scanner.word_on_line()) {
    read_cells(reader, word, row * size + width, found);
    width += static_cast<Amount>(word.size());
    if (width >= size) break;
  }
  if (width != size) {
    scanner.text().fail(first, formatted("row {} has {} cells, but N is {}", row + 1, width, size));
  }
}

}  // namespace

Rain::Input Rain::read(const Text& text, Strictness strictness) {
  JudgeReader reader(text, strictness);
  Input map;
  map.size = reader.read(kSize);
  map.health = reader.read(kHealth);
  if (map.health == 0) text.fail(reader.last_word(), "H is 0, but the walker must start alive");
  map.durability = reader.read(kDurability);
  GridMarkers found;
  for (Amount row = 0; row < map.size; ++row) read_row(reader, row, map.size, found);
  reader.scanner().expect_end(formatted("the map has N = {} rows", map.size));
  if (!found.start) text.fail(text.end(), "the map has no S to start from");
  if (!found.goal) text.fail(text.end(), "the map has no E to reach");
  map.start = *found.start;
  map.exit = *found.goal;
  map.umbrellas = std::move(found.stations);
  return map;
}

std::string Rain::write(const Input& input) {
  return formatted("{} {} {}\n", input.size, input.health, input.durability) +
         rain::draw(input, {});
}

Rain::Result Rain::solve_fast(const Input& input, const Limits& limits) {
  return rain::search_hops(input, limits, Unobserved{});
}

Rain::Result Rain::solve_textbook(const Input& input, const Limits& limits) {
  return rain::backtrack(input, limits, Unobserved{});
}

Document Rain::describe_plan(const Input& input, const Result& result, const Texts& say) {
  if (result.plan.empty()) return {Paragraph{say("rain.plan.empty")}};
  Document document{rain::route_table(input, result.plan, say)};
  if (input.size <= rain::kLargestDrawnMap) {
    document.emplace_back(Verbatim{rain::draw(input, result.plan)});
  }
  return document;
}

std::string Rain::json(const Input& input, const Result& result) {
  const auto [network, trip] = rain::as_route(input);
  return to_json(RouteAnswer{network, {NodeNames(network)}, trip, result});
}

}  // namespace ration
