#include "network/grid_markers.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {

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
