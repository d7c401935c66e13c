// The input, as a table or a map.
#include "learn/explain/accounts.hpp"
#include "learn/puzzles/rain/drawing.hpp"

namespace ration::explain {

Document tell_input(const Dungeon::Input& input, const Telling& telling) {
  Document document{Paragraph{
      telling.say("dungeon.input", {{"count", input.jobs.size()}, {"health", input.budget}})}};
  TextTable table{{telling.number("word.village"), telling.number("word.attack"),
                   telling.number("word.residents")}};
  for (const Job& village : input.jobs)
    table.rows.push_back(row_of(table.rows.size() + 1, village.cost, village.value));
  telling.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

Document tell_input(const Cramming::Input& input, const Telling& telling) {
  Document document{Paragraph{
      telling.say("cramming.input", {{"count", input.items.size()}, {"hours", input.budget}})}};
  TextTable table{
      {telling.number("word.chapter"), telling.number("word.time"), telling.number("word.score")}};
  for (const Item& chapter : input.items)
    table.rows.push_back(row_of(table.rows.size() + 1, chapter.cost, chapter.value));
  telling.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

Document tell_input(const Rain::Input& input, const Telling& telling) {
  const Texts& say = telling.say;
  Document document{Paragraph{
      say("rain.input",
          {{"size", input.size}, {"health", input.health}, {"durability", input.durability}})}};
  if (input.size <= rain::kLargestDrawnMap || telling.options.all) {
    document.emplace_back(Verbatim{rain::draw(input, {})});
  } else {
    document.emplace_back(Paragraph{say("left-out.map")});
  }
  TextTable table{
      {telling.words("word.place"), telling.words("word.cell"), telling.number("word.to-exit")}};
  std::vector<Node> cells{input.start};
  cells.insert(cells.end(), input.umbrellas.begin(), input.umbrellas.end());
  cells.push_back(input.exit);
  for (const Node cell : cells) {
    table.rows.push_back(row_of(rain::place_name(input, cell, say), rain::cell_name(input, cell),
                                input.distance(cell, input.exit)));
  }
  telling.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

}  // namespace ration::explain
