// The input, as a table or a map.
#include "learn/explain/narrator.hpp"
#include "learn/puzzles/rain/drawing.hpp"

namespace ration::explain {

Document tell_input(const Dungeon::Input& input, const Narrator& narrator) {
  Document document{Paragraph{
      narrator.say("dungeon.input", {{"count", input.jobs.size()}, {"health", input.budget}})}};
  TextTable table{{narrator.number("word.village"), narrator.number("word.attack"),
                   narrator.number("word.residents")}};
  for (const Job& village : input.jobs)
    table.rows.push_back(row_of(table.rows.size() + 1, village.cost, village.value));
  narrator.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

Document tell_input(const Cramming::Input& input, const Narrator& narrator) {
  Document document{Paragraph{
      narrator.say("cramming.input", {{"count", input.items.size()}, {"hours", input.budget}})}};
  TextTable table{{narrator.number("word.chapter"), narrator.number("word.time"),
                   narrator.number("word.score")}};
  for (const Item& chapter : input.items)
    table.rows.push_back(row_of(table.rows.size() + 1, chapter.cost, chapter.value));
  narrator.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

Document tell_input(const Rain::Input& input, const Narrator& narrator) {
  const Texts& say = narrator.say;
  Document document{Paragraph{
      say("rain.input",
          {{"size", input.size}, {"health", input.health}, {"durability", input.durability}})}};
  if (input.size <= rain::kLargestDrawnMap || narrator.options.all) {
    document.emplace_back(Verbatim{rain::draw(input, {})});
  } else {
    document.emplace_back(Paragraph{say("left-out.map")});
  }
  TextTable table{
      {narrator.words("word.place"), narrator.words("word.cell"), narrator.number("word.to-exit")}};
  std::vector<Node> cells{input.start};
  cells.insert(cells.end(), input.umbrellas.begin(), input.umbrellas.end());
  cells.push_back(input.exit);
  for (const Node cell : cells) {
    table.rows.push_back(row_of(rain::place_name(input, cell, say), rain::cell_name(input, cell),
                                input.distance(cell, input.exit)));
  }
  narrator.add_folded(document, std::move(table), kMostInputRows);
  return document;
}

}  // namespace ration::explain
