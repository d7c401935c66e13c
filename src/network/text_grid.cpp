#include "network/text_grid.hpp"

#include "text/format.hpp"
#include "text/scanner.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

void add_cells(const Text& text, std::string_view cells, Grid& grid, GridMarkers& markers) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const char cell = cells[i];
    std::uint8_t ground = 1;
    if (cell == '#') {
      ground = Grid::kWall;
    } else if (cell >= '0' && cell <= '9') {
      ground = static_cast<std::uint8_t>(cell - '0');
    } else if (cell != '.') {
      markers.record(text, cells.substr(i), static_cast<Node>(grid.ground.size()),
                     "S E U # . or a digit");
    }
    grid.ground.push_back(ground);
  }
}

// In a drawn maze a space is an open cell, so spaces are skipped only between all single cells.
void require_even_spacing(const Text& text, std::string_view before, std::string_view after) {
  const std::string_view gap(
      before.data() + before.size(),
      static_cast<std::size_t>(after.data() - before.data()) - before.size());
  if (before.size() == 1 && after.size() == 1 && space_bytes(gap) == gap.size()) return;
  text.fail(gap, "there is a space inside the row; write . for an open cell");
}

}  // namespace

bool looks_like_text_grid(const Text& text) {
  const std::string_view head = std::string_view(text.content).substr(0, 1 << 14);
  const auto letters = std::count_if(head.begin(), head.end(), [](char byte) {
    return (byte >= 'A' && byte != 'S' && byte != 'E' && byte != 'U') || (byte & 0x80) != 0;
  });
  const bool has_separator = head.find_first_of(",;\t|") != std::string::npos;
  return !has_separator || letters < 8;
}

RouteFile read_text_grid(const Text& text) {
  Grid grid;
  GridMarkers markers;
  Scanner scanner(text);
  for (std::string_view first = scanner.word(); !first.empty(); first = scanner.word()) {
    const std::size_t cells_before = grid.ground.size();
    for (std::string_view word = first; !word.empty();) {
      add_cells(text, word, grid, markers);
      const std::string_view next = scanner.word_on_line();
      if (!next.empty()) require_even_spacing(text, word, next);
      word = next;
    }
    const std::size_t width = grid.ground.size() - cells_before;
    if (++grid.rows == 1) grid.columns = width;
    if (width != grid.columns) {
      text.fail(first, formatted("row {} has {} cells, but the first row has {}", grid.rows, width,
                                 grid.columns));
    }
  }
  if (grid.rows == 0) text.fail(text.end(), "the file is empty; expected a map or a graph");
  grid.stations = std::move(markers.stations);
  RouteFile file{std::move(grid)};
  file.start = markers.start;
  file.goal = markers.goal;
  if (!file.start || !file.goal) file.end_of_drawing = text.position_of(text.end());
  return file;
}

void GridMarkers::record(const Text& text, std::string_view cell, Node node,
                         std::string_view legend) {
  const char letter = cell.front();
  if (letter == 'U') return stations.push_back(node);
  if (letter != 'S' && letter != 'E') {
    text.fail(cell, formatted("{} is not a cell; a cell is one of {}",
                              in_quotes(cell.substr(0, first_character(cell).bytes)), legend));
  }
  std::optional<Node>& place = letter == 'S' ? start : goal;
  if (place) text.fail(cell, formatted("this is a second {}; the map must have only one", letter));
  place = node;
}

}  // namespace ration
