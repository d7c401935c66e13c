// Sturtevant's grid benchmarks: a .map of terrain, and a .scen of trips on it.

#include "core/exact.hpp"
#include "formats/reader.hpp"
#include "text/format.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr Decimal kDiagonal{1'414'213'562, 9};
constexpr Amount kStraight = 1'000'000'000;

void read_map_header(Scanner& scanner, Grid& grid) {
  const Text& text = scanner.text();
  for (std::string_view word = scanner.word(); word != "map"; word = scanner.word()) {
    if (word == "height") {
      grid.rows = capped_size(scanner.next_amount_on_line("the height"));
    } else if (word == "width") {
      grid.columns = capped_size(scanner.next_amount_on_line("the width"));
    } else if (word != "type" || scanner.word_on_line() != "octile") {
      text.fail(word, R"(a map begins with "type octile", "height H", "width W" and "map")");
    }
  }
}

/// Water cannot be entered from land, so to a trip on land it is a wall.
std::uint8_t ground_at(const Text& text, std::string_view cells) {
  if (std::string_view(".GS").find(cells.front()) != std::string::npos) return 1;
  if (std::string_view("@OTW").find(cells.front()) != std::string::npos) return Grid::kWall;
  text.fail(cells, formatted("{} is not a cell; . G and S are open, and @ O T and W are not",
                             in_quotes(cells.substr(0, first_character(cells).bytes))));
}

/// Calls `on_trip(words)` for each line after the version.
template <class OnTrip>
void for_each_trip(const Text& text, OnTrip on_trip) {
  constexpr std::size_t kWords = 9;
  Scanner scanner(text);
  scanner.word();
  scanner.skip_line();
  std::vector<std::string_view> words;
  std::string_view map;
  for (std::string_view word = scanner.word(); !word.empty(); word = scanner.word()) {
    for (words.clear(); !word.empty(); word = scanner.word_on_line()) words.push_back(word);
    if (words.size() < kWords) {
      text.fail(words.front(), "a trip is: bucket, map, width, height, x, y, x, y, length");
    }
    const std::string_view last_of_name = words[words.size() - kWords + 1];  // It may have spaces.
    words[1] = {words[1].data(), static_cast<std::size_t>(last_of_name.end() - words[1].begin())};
    words.erase(words.begin() + 2, words.end() - (kWords - 2));
    if (map.empty()) map = words[1];
    if (words[1] != map) {
      text.fail(words[1], formatted("this trip is on {}, but the first is on {}; give each map a "
                                    "scenario of its own",
                                    in_quotes(words[1]), in_quotes(map)));
    }
    on_trip(scanner, words);
  }
}

bool looks_like_map(Source& source) {
  Scanner scanner(source.text());
  return scanner.word() == "type" && scanner.word_on_line() == "octile";
}

bool looks_like_scenario(Source& source) {
  Scanner scanner(source.text());
  if (scanner.word() != "version") return false;
  const std::string_view version = scanner.word_on_line();
  return version == "1" || version == "1.0";
}

/// Eight neighbours, with no cutting of corners.
Content read_map(Source& source) {
  const Text& text = source.text();
  Scanner scanner(text);
  Grid grid{.straight = kStraight, .diagonal = kDiagonal.digits};
  read_map_header(scanner, grid);
  std::vector<bool> is_water;
  for (std::size_t row = 0; row < grid.rows; ++row) {
    const std::string_view cells = scanner.word();
    for (std::size_t at = 0; at < cells.size(); ++at) {
      grid.ground.push_back(ground_at(text, cells.substr(at)));
      is_water.push_back(cells[at] == 'W');
    }
    if (cells.size() != grid.columns || cells.empty()) {
      text.fail(cells, formatted("row {} of {} has {} cells, but the width is {}", row + 1,
                                 grid.rows, cells.size(), grid.columns));
    }
  }
  scanner.expect_end(formatted("the height is {}", grid.rows));
  if (grid.ground.empty()) text.fail(text.end(), "the map has no cells");
  RouteFile file{std::move(grid)};
  file.is_water = std::move(is_water);
  file.labels.cost_places = file.labels.drain_places = kDiagonal.places;
  return file;
}

Queries read_trips(const std::shared_ptr<const Text>& shared, const Network& network,
                   const WrittenTrip& defaults) {
  const Text& text = *shared;
  const auto* grid = std::get_if<Grid>(&network);
  if (grid == nullptr) throw InputError({text.name}, "a scenario goes with a map, not a graph");
  std::vector<WrittenTrip> trips;
  std::vector<std::string_view> starts;
  for_each_trip(text, [&](const Scanner& scanner, const std::vector<std::string_view>& words) {
    const auto number = [&](std::size_t at, const char* what) {
      return capped_size(scanner.amount(words[at], what));
    };
    if (number(2, "the width") != grid->columns || number(3, "the height") != grid->rows) {
      text.fail(words[2], formatted("this trip is for a map of {} by {}, but the map is {} by {}",
                                    words[2], words[3], grid->columns, grid->rows));
    }
    const auto cell = [&](std::size_t at) {
      const std::size_t x = number(at, "x");
      const std::size_t y = number(at + 1, "y");
      if (x >= grid->columns || y >= grid->rows) text.fail(words[at], "this cell is off the map");
      return static_cast<Node>(y * grid->columns + x);
    };
    WrittenTrip& trip = trips.emplace_back(defaults);
    trip.from = cell(4);
    trip.to = cell(6);
    starts.push_back(words[0]);
  });
  return {std::move(trips),
          [shared, starts](std::size_t trip) { return shared->position_of(starts[trip]); }};
}

/// The map that the trips name, in the scenario's own folder.
std::string map_of_scenario(const Text& text) {
  std::string_view path;
  for_each_trip(text, [&](const Scanner& /*scanner*/, const std::vector<std::string_view>& words) {
    if (path.empty()) path = words[1];
  });
  if (path.empty()) text.fail(text.end(), "the scenario has no trips");
  return text.name.substr(0, text.name.rfind('/') + 1)
      .append(path.substr(path.find_last_of("/\\") + 1));
}

Content read_scenario(Source& source) {
  return Scenario{
      [text = source.shared_text()] { return map_of_scenario(*text); },
      [text = source.shared_text()](const Network& network, const WrittenTrip& defaults) {
        return read_trips(text, network, defaults);
      }};
}

}  // namespace

extern const Format kMapFormat{"map", kForNetwork, looks_like_map, read_map};
extern const Format kScenarioFormat{"scen", kForNetwork | kForTrips, looks_like_scenario,
                                    read_scenario};

}  // namespace ration
