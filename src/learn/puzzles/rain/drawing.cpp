#include "learn/puzzles/rain/drawing.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration::rain {
namespace {

constexpr std::size_t kMostMovesListed = 30;

/// The way from moment `from` to moment `to`, such as "down 3, right 2".
std::string directions(const std::vector<Moment>& moments, std::size_t from, std::size_t to,
                       const Texts& say) {
  const auto stride = [&](std::size_t at) {
    return Amount{moments[at + 1].cell} - moments[at].cell;
  };
  std::vector<std::string> runs;
  while (from < to) {
    const Amount step = stride(from);
    std::size_t count = 0;
    for (; from < to && stride(from) == step; ++from) ++count;
    const char* across = step > 0 ? "rain.right" : "rain.left";
    const char* along = step > 0 ? "rain.down" : "rain.up";
    runs.push_back(say(std::abs(step) == 1 ? across : along, {{"count", count}}));
  }
  return joined(runs, ", ");
}

}  // namespace

std::string draw(const Map& map, const std::vector<RouteStep>& plan) {
  const auto size = static_cast<std::size_t>(map.size);
  std::string rows(size * (size + 1), '.');
  for (std::size_t row = 1; row <= size; ++row) rows[row * (size + 1) - 1] = '\n';
  const auto put = [&](Node cell, char mark) { rows[cell + cell / size] = mark; };
  for (const RouteStep& step : plan) put(step.node, '*');
  for (const Node umbrella : map.umbrellas) put(umbrella, 'U');
  put(map.start, 'S');
  put(map.exit, 'E');
  return rows;
}

std::string cell_name(const Map& map, Node cell) {
  return formatted("({}, {})", map.row(cell) + 1, map.column(cell) + 1);
}

std::string place_name(const Map& map, Node cell, const Texts& say) {
  if (cell == map.start) return say("rain.start");
  if (cell == map.exit) return say("rain.exit");
  const auto umbrella = map.umbrella_at(cell);
  return umbrella ? say("rain.umbrella", {{"number", *umbrella + 1}}) : "";
}

TextTable route_table(const Map& map, const std::vector<RouteStep>& plan, const Texts& say) {
  TextTable table{{{say("word.moves")},
                   {say("word.way"), Align::kLeft},
                   {say("word.cell"), Align::kLeft},
                   {say("word.place"), Align::kLeft},
                   {say("word.health")},
                   {say("word.durability")}}};
  const std::vector<Moment> moments = moments_of(map, plan);
  const bool every_move = moments.size() <= kMostMovesListed + 1;
  std::size_t listed = 0;
  for (std::size_t move = 0; move < moments.size(); ++move) {
    const Moment& now = moments[move];
    if (!every_move && move > 0 && !now.took_umbrella && now.cell != map.exit) continue;
    table.rows.push_back(row_of(move, directions(moments, listed, move, say),
                                cell_name(map, now.cell), place_name(map, now.cell, say),
                                now.health, now.durability));
    listed = move;
  }
  return table;
}

}  // namespace ration::rain
