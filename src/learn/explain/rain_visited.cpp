// Why a breadth-first search of rain must mark more than the cell. If visiting each cell once gives
// a wrong answer, then somewhere along the best route the first arrival at a cell cannot finish
// that route, though the first arrival at the cell before it can. That step was thrown away.
#include "learn/explain/cell_search.hpp"
#include "learn/explain/narrator.hpp"
#include "learn/puzzles/rain/drawing.hpp"
#include "text/unicode.hpp"

namespace ration::explain {
namespace {

// Beyond this, the two walks are too long to follow by eye.
constexpr Amount kLargestMapSearched = 10;
constexpr std::size_t kMostMovesFollowed = 24;

rain::Map map_that_defeats_a_flag() {
  return {.size = 4, .health = 2, .durability = 4, .start = 6, .exit = 15, .umbrellas = {3}};
}

/// Each wrong mark fails on it, in whatever order the directions are tried.
rain::Map map_that_defeats_one_number() {
  return {.size = 6, .health = 3, .durability = 5, .start = 6, .exit = 35, .umbrellas = {8, 24}};
}

/// Two arrivals at one cell, each followed along the rest of the best route.
struct LostArrival {
  Amount wrong_answer;
  std::vector<CellWalker> first;  ///< It ends in death.
  std::vector<CellWalker> later;  ///< It ends on the exit.
};

std::vector<CellWalker> follow_route(const CellWalker& walker, std::span<const RouteStep> rest,
                                     const rain::Map& map) {
  std::vector<CellWalker> walk{walker};
  for (const RouteStep& step : rest) {
    if (walk.back().health > 0) walk.push_back(walk.back().moved_to(step.node, map));
  }
  return walk;
}

/// Nothing if the search is right on this map, or loses only a tie between two arrivals.
std::optional<LostArrival> find_lost_arrival(const rain::Map& map, const RouteResult& best) {
  if (map.size > kLargestMapSearched || best.plan.size() > kMostMovesFollowed + 1)
    return std::nullopt;
  const CellSearch search(map, VisitedMark::kFlag);
  if (search.answer == judge_answer(best)) return std::nullopt;
  for (std::size_t move = 1; move + 1 < best.plan.size(); ++move) {
    const Node cell = best.plan[move].node;
    const auto rest = std::span(best.plan).subspan(move + 1);
    const CellWalker& first = search.marks[cell].at(0);
    const CellWalker later = search.marks[best.plan[move - 1].node].at(0).moved_to(cell, map);
    LostArrival lost{search.answer, follow_route(first, rest, map), follow_route(later, rest, map)};
    if (lost.first.back().health > 0) continue;
    if (first.moves() == later.moves()) break;
    return lost;
  }
  return std::nullopt;
}

std::string arrival_text(std::string_view key, const CellWalker& walker, const rain::Map& map,
                         const Texts& say) {
  std::vector<std::string> cells;
  cells.reserve(walker.path.size());
  for (const Node cell : walker.path) {
    const char* mark = cell == map.start ? "S" : "U";
    cells.push_back(cell == map.start || map.umbrella_at(cell) ? mark + rain::cell_name(map, cell)
                                                               : rain::cell_name(map, cell));
  }
  return say(key, {{"cell", rain::cell_name(map, walker.path.back())},
                   {"moves", walker.moves()},
                   {"health", walker.health},
                   {"durability", walker.durability},
                   {"path", joined(cells, kThen)}});
}

TextTable both_walks(const LostArrival& lost, const rain::Map& map, const Narrator& narrator) {
  const auto condition = [&](const std::vector<CellWalker>& walk, std::size_t step) {
    if (step >= walk.size()) return std::string();
    const CellWalker& walker = walk[step];
    if (walker.health == 0) return narrator.say("rain.visited.dies");
    return narrator.say(
        walker.path.back() == map.exit ? "rain.arrives" : "rain.visited.has",
        {{"health", walker.health}, {"durability", walker.durability}, {"moves", walker.moves()}});
  };
  TextTable table{{narrator.words("word.cell"), narrator.words("word.first-arrival"),
                   narrator.words("word.later-arrival")}};
  for (std::size_t step = 0; step < lost.later.size(); ++step) {
    table.rows.push_back(row_of(rain::cell_name(map, lost.later[step].path.back()),
                                condition(lost.first, step), condition(lost.later, step)));
  }
  return table;
}

Document tell_lost_arrival(const LostArrival& lost, const rain::Map& map,
                           const Narrator& narrator) {
  const Texts& say = narrator.say;
  return {Verbatim{Rain::write(map)},
          Bullets{{arrival_text("rain.visited.first", lost.first.front(), map, say),
                   arrival_text("rain.visited.later", lost.later.front(), map, say)}},
          Paragraph{say("rain.visited.onward")}, both_walks(lost, map, narrator),
          Paragraph{say("rain.visited.answers",
                        {{"wrong", lost.wrong_answer}, {"right", lost.later.back().moves()}})}};
}

Document tell_marks(const Narrator& narrator) {
  constexpr std::array<std::pair<VisitedMark, std::string_view>, 5> kMarks{
      {{VisitedMark::kFlag, "rain.mark.flag"},
       {VisitedMark::kHealth, "rain.mark.health"},
       {VisitedMark::kDurability, "rain.mark.durability"},
       {VisitedMark::kSum, "rain.mark.sum"},
       {VisitedMark::kBoth, "rain.mark.both"}}};
  const Texts& say = narrator.say;
  const rain::Map map = map_that_defeats_one_number();
  const Amount right = judge_answer(Rain::solve_fast(map));
  TextTable table{{narrator.words("word.mark-keeps"), narrator.number("word.answer"),
                   narrator.words("word.outcome")}};
  for (const auto& [mark, key] : kMarks) {
    const Amount answer = CellSearch(map, mark).answer;
    table.rows.push_back(
        row_of(say(key), answer, say(answer == right ? "rain.mark.right" : "rain.mark.wrong")));
  }
  return {
      Heading{say("rain.mark"), 3},
      Paragraph{say("rain.mark.rule")},
      narrator.bullets({"rain.mark.health.why", "rain.mark.durability.why", "rain.mark.sum.why"}),
      Paragraph{say("rain.mark.example")},
      Verbatim{Rain::write(map)},
      std::move(table)};
}

}  // namespace

Document tell_visited_mark(const Rain::Input& input, const Rain::Result& result,
                           const Narrator& narrator) {
  const Texts& say = narrator.say;
  std::optional<LostArrival> lost = find_lost_arrival(input, result);
  const bool is_own = lost.has_value();
  const rain::Map map = is_own ? input : map_that_defeats_a_flag();
  if (!is_own) lost = find_lost_arrival(map, Rain::solve_fast(map));
  Document document{Heading{say("rain.visited")},
                    Paragraph{say("rain.visited.habit") + " " +
                              say(is_own ? "rain.visited.yours" : "rain.visited.example")}};
  append(document, tell_lost_arrival(lost.value(), map, narrator));
  append(document, tell_marks(narrator));
  document.emplace_back(Paragraph{say("rain.visited.back")});
  return document;
}

}  // namespace ration::explain
