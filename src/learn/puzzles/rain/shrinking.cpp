// Many faults need health that is just enough, so each change to the map is also offered with the
// health moved as far as the least that survives has moved.
#include "learn/puzzles/rain/test_kit.hpp"

#include <set>
#include <tuple>

#include "learn/puzzles/rain/hops.hpp"

namespace ration::rain {
namespace {

constexpr Amount kLargestCutEverywhere = 12;

class MapShrinking {
 public:
  explicit MapShrinking(const Map& map)
      : map_(map), spare_health_(map.health - least_health(map)) {}

  std::vector<Map> all() {
    crop();
    for (const Amount divisor : {16, 4, 2}) scale_down(divisor);
    for (std::size_t umbrella = 0; umbrella < map_.umbrellas.size(); ++umbrella) {
      Map changed = map_;
      changed.umbrellas.erase(changed.umbrellas.begin() + umbrella);
      offer_with_healths(changed);
    }
    cut_lines();
    for (Amount Map::*number : {&Map::durability, &Map::health}) {
      for (const Amount lower : {Amount{1}, map_.*number / 2, map_.*number - 1}) {
        Map changed = map_;
        changed.*number = std::max<Amount>(lower, 1);
        offer_with_healths(changed);
      }
    }
    return std::move(found_);
  }

 private:
  static auto complexity(const Map& map) {
    return std::tuple(map.size, map.umbrellas.size(), map.durability, map.health);
  }

  [[nodiscard]] std::vector<Node> places() const {
    std::vector<Node> cells = map_.umbrellas;
    cells.insert(cells.end(), {map_.start, map_.exit});
    return cells;
  }

  void offer_with_healths(Map map) {
    const Amount matched =
        std::clamp(least_health(map) + spare_health_, Amount{1}, Rain::kHealth.most);
    for (const Amount health : {matched, map.health}) {
      map.health = health;
      const bool is_new = seen_.emplace(complexity(map), map.start, map.exit, map.umbrellas).second;
      if (is_new && complexity(map) < complexity(map_)) found_.push_back(map);
    }
  }

  /// Moves every place by `new_row` and `new_column`, unless two would meet.
  template <class NewRow, class NewColumn>
  void offer_moved(Amount size, Amount durability, NewRow new_row, NewColumn new_column) {
    Map moved{std::max(size, Rain::kSize.least), map_.health, std::max<Amount>(durability, 1)};
    std::set<Node> taken;
    for (const Node cell : places()) {
      const Amount row = new_row(map_.row(cell));
      const Amount column = new_column(map_.column(cell));
      if (std::min(row, column) < 0 || !taken.insert(moved.cell(row, column)).second) return;
      if (cell == map_.start) moved.start = moved.cell(row, column);
      if (cell == map_.exit) moved.exit = moved.cell(row, column);
    }
    taken.erase(moved.start);
    taken.erase(moved.exit);
    moved.umbrellas.assign(taken.begin(), taken.end());
    offer_with_healths(moved);
  }

  void crop() {
    Amount top = map_.size;
    Amount left = map_.size;
    Amount size = 0;
    for (const Node cell : places()) {
      top = std::min(top, map_.row(cell));
      left = std::min(left, map_.column(cell));
    }
    for (const Node cell : places())
      size = std::max({size, map_.row(cell) - top + 1, map_.column(cell) - left + 1});
    offer_moved(
        size, map_.durability, [&](Amount row) { return row - top; },
        [&](Amount column) { return column - left; });
  }

  void scale_down(Amount divisor) {
    const auto scaled = [&](Amount number) { return number / divisor; };
    offer_moved(scaled(map_.size - 1) + 1, scaled(map_.durability), scaled, scaled);
  }

  /// Takes out a band of rows and one of columns; what stood there moves to the line before.
  void cut_lines() {
    for (Amount band = std::max<Amount>(map_.size / 4, 1); band > 0; band /= 4) {
      const Amount stride = map_.size <= kLargestCutEverywhere ? 1 : map_.size / 3;
      const auto without = [band](Amount from) {
        return [=](Amount line) { return line < from ? line : std::max(from - 1, line - band); };
      };
      for (Amount row = 0; row + band <= map_.size; row += stride) {
        for (Amount column = 0; column + band <= map_.size; column += stride) {
          offer_moved(map_.size - band, map_.durability, without(row), without(column));
          offer_moved(map_.size - band, map_.durability - band, without(row), without(column));
        }
      }
      if (band > 1 && band < 4) band = 4;  // End with single lines.
    }
  }

  const Map& map_;
  Amount spare_health_;
  std::vector<Map> found_;
  std::set<
      std::tuple<std::tuple<Amount, std::size_t, Amount, Amount>, Node, Node, std::vector<Node>>>
      seen_;
};

}  // namespace

std::vector<Map> simpler_maps(const Map& map) { return MapShrinking(map).all(); }

}  // namespace ration::rain
