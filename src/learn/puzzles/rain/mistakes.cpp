// The usual wrong solution is a breadth-first search over cells with one rule or its visited mark
// wrong. When two walkers reach a cell in the same move, a program's answer depends on the order in
// which it tries the four directions. So this search has a lucky order, in which both go on, and an
// unlucky one, in which the weaker marks the cell first. An input that defeats the lucky one
// defeats any.
#include "learn/puzzles/rain/test_kit.hpp"

#include <map>
#include <set>
#include <tuple>

#include "learn/puzzles/rain/visited_mark.hpp"

namespace ration::rain {
namespace {

struct Slip {
  VisitedMark mark = VisitedMark::kBoth;
  bool is_exit_wet = false;
  bool is_start_dry = false;
};

class FaultySearch {
 public:
  FaultySearch(const Map& map, Slip slip, bool lucky)
      : map_(map),
        slip_(slip),
        lucky_(lucky),
        marks_(static_cast<std::size_t>(map.size * map.size)) {}

  Amount answer() {
    std::vector<Walker> walkers{{map_.start, map_.health, 0}};
    for (Amount moves = 1; !walkers.empty(); ++moves) {
      walkers = mark_undominated(std::move(walkers));
      std::vector<Walker> moved;
      for (const Walker& walker : walkers) {
        if (step_all_ways(walker, moved)) return moves;
      }
      walkers = std::move(moved);
    }
    return -1;
  }

 private:
  struct Walker {
    Node cell;
    Amount health;
    Amount durability;
  };

  static bool truly_dominates(const Walker& rival, const Walker& walker) {
    return rival.health >= walker.health &&
           rival.health + rival.durability >= walker.health + walker.durability;
  }

  [[nodiscard]] bool seems_to_dominate(const Walker& rival, const Walker& walker) const {
    return slip_.mark == VisitedMark::kBoth ? truly_dominates(rival, walker)
                                            : seems_as_good(rival, walker, slip_.mark);
  }

  std::vector<Walker> mark_undominated(std::vector<Walker> walkers) {
    const auto seems_dominated = [&](const Walker& walker) {
      const auto& marks = marks_[walker.cell];
      return std::any_of(marks.begin(), marks.end(),
                         [&](const Walker& mark) { return seems_to_dominate(mark, walker); });
    };
    std::erase_if(walkers, seems_dominated);
    std::sort(walkers.begin(), walkers.end(), [](const Walker& left, const Walker& right) {
      return std::tie(left.health, left.durability) < std::tie(right.health, right.durability);
    });
    std::vector<Walker> kept;
    for (const Walker& walker : walkers) {
      auto& marks = marks_[walker.cell];
      const bool repeats = !marks.empty() && truly_dominates(marks.back(), walker);
      if (lucky_ ? repeats : seems_dominated(walker)) continue;
      marks.push_back(walker);
      kept.push_back(walker);
    }
    return kept;
  }

  /// Returns whether a step reaches the exit.
  bool step_all_ways(const Walker& from, std::vector<Walker>& moved) const {
    constexpr std::array<std::pair<Amount, Amount>, 4> kWays{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    for (const auto& [down, right] : kWays) {
      const Amount row = map_.row(from.cell) + down;
      const Amount column = map_.column(from.cell) + right;
      if (std::min(row, column) < 0 || std::max(row, column) >= map_.size) continue;
      Walker walker{map_.cell(row, column), from.health, from.durability};
      if (map_.umbrella_at(walker.cell)) walker.durability = map_.durability;
      const bool dry = walker.cell == map_.exit ? !slip_.is_exit_wet
                                                : walker.cell == map_.start && slip_.is_start_dry;
      if (!dry) --(walker.durability > 0 ? walker.durability : walker.health);
      if (walker.health == 0) continue;
      if (walker.cell == map_.exit) return true;
      moved.push_back(walker);
    }
    return false;
  }

  const Map& map_;
  Slip slip_;
  bool lucky_;
  std::vector<std::vector<Walker>> marks_;
};

/// Dijkstra's algorithm over the umbrellas, as if only the moves counted.
Amount answer_marking_moves(const Map& map, bool keeps_ties) {
  using Arrival = std::tuple<Amount, Node, Amount, Amount>;  // Moves, cell, health, durability.
  std::set<Arrival> waiting{{0, map.start, map.health, 0}};
  std::map<Node, Amount> fewest;
  std::vector<Node> stops = map.umbrellas;
  stops.push_back(map.exit);
  while (!waiting.empty()) {
    const auto [moves, cell, health, durability] = waiting.extract(waiting.begin()).value();
    if (cell == map.exit) return moves;
    for (const Node stop : stops) {
      const Amount distance = map.distance(cell, stop);
      const Amount left = health - std::max<Amount>(distance - 1 - durability, 0);
      if (distance == 0 || left <= 0) continue;
      Amount& mark = fewest.try_emplace(stop, kMaxTotal).first->second;
      if (moves + distance >= mark + (keeps_ties ? 1 : 0)) continue;
      mark = moves + distance;
      waiting.emplace(mark, stop, left, map.durability - 1);
    }
  }
  return -1;
}

}  // namespace

std::vector<Mistake<Map>> known_mistakes() {
  const auto searching = [](std::string_view key, Slip slip) {
    return Mistake<Map>{key,
                        [slip](const Map& map) { return FaultySearch(map, slip, true).answer(); },
                        [slip](const Map& map) { return FaultySearch(map, slip, false).answer(); }};
  };
  const auto with_one_more = [](Amount Map::*number) {
    return [number](const Map& map) {
      Map changed = map;
      ++(changed.*number);
      return right_answer<Rain>(changed);
    };
  };
  return {searching("wet-exit", {.is_exit_wet = true}),
          searching("dry-start", {.is_start_dry = true}),
          {"long-umbrella", with_one_more(&Map::durability)},
          {"zero-health", with_one_more(&Map::health)},
          searching("mark-flag", {VisitedMark::kFlag}),
          searching("mark-health", {VisitedMark::kHealth}),
          searching("mark-durability", {VisitedMark::kDurability}),
          searching("mark-sum", {VisitedMark::kSum}),
          {"mark-moves", [](const Map& map) { return answer_marking_moves(map, true); },
           [](const Map& map) { return answer_marking_moves(map, false); }}};
}

}  // namespace ration::rain
