#include "network/dimacs.hpp"
#include "network/node_names.hpp"
#include "network/text_grid.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

using testing::ElementsAre;

TEST(Dimacs, ReadsCostsAndThenDrains) {
  Graph graph = read_dimacs(text_of("c roads\r\np sp 3 2\r\n\r\na 1 2 7\r\nc more\r\n a\t2 3  0"));
  read_dimacs_drains(text_of("p sp 3 2\na 1 2 4\na 2 3 5\n"), graph);
  ASSERT_EQ(graph.arcs.size(), 2);
  EXPECT_EQ(graph.nodes, 3);
  EXPECT_EQ(
      std::tuple(graph.arcs[0].from, graph.arcs[0].to, graph.arcs[0].cost, graph.arcs[0].drain),
      std::tuple(0, 1, 7, 4));
  EXPECT_THAT(refusal([&] { read_dimacs_drains(text_of("p sp 3 2\na 1 2 4\na 3 2 5\n"), graph); }),
              HasSubstr("in:3:1: arc 2 goes from 3 to 2 here"));
}

TEST(Dimacs, ErrorsNameThePlaceAndTheCause) {
  const auto error_of = [](const char* bytes) {
    return refusal([&] { return read_dimacs(text_of(bytes)); });
  };
  EXPECT_THAT(error_of("a 1 2 3\n"), HasSubstr("in:1:1: a DIMACS graph begins"));
  EXPECT_THAT(error_of("p sp 2 1\na 1 3 1\n"), HasSubstr("in:2:5: there is no node 3"));
  EXPECT_THAT(error_of("p sp 2 1\na 1 2 -1\n"), HasSubstr("in:2:7: the arc's weight is \"-1\""));
  EXPECT_THAT(error_of("p sp 2 1\na 1 2\n"), HasSubstr("in:2:6: the arc's weight is missing"));
  EXPECT_THAT(error_of("p sp 2 1\na 1 2 1\na 2 1 1\n"),
              HasSubstr("in:3:1: this is one arc too many"));
  EXPECT_THAT(error_of("p sp 2 2\na 1 2 1\n"), HasSubstr("ends after 1"));
  EXPECT_THAT(error_of("p sp 2 9000000000\na 1 2 1\n"), HasSubstr("too short"));
  EXPECT_THAT(error_of("p sp 2 4294967297\na 1 2 1\n"), HasSubstr("too short"));
  EXPECT_THAT(error_of("p sp 2000000000 1\na 1 2 1\n"), HasSubstr("declares 2000000000 nodes"));
}

TEST(TextGrid, ReadsWallsDigitsAndGridMarkers) {
  for (const char* bytes : {"S#3\nU.E\n", "\n  S#3  \r\n\r\n  U.E", "S # 3\nU . E\n"}) {
    const RouteFile map = read_text_grid(text_of(bytes));
    const Grid& grid = std::get<Grid>(map.network);
    EXPECT_THAT(grid.ground, ElementsAre(1, Grid::kWall, 3, 1, 1, 1));
    EXPECT_THAT(grid.stations, ElementsAre(3));
    EXPECT_EQ(std::tuple(grid.columns, map.start, map.goal), std::tuple(3, 0, 5));
  }
}

TEST(TextGrid, ErrorsNameThePlaceAndTheCause) {
  const auto error_of = [](const char* bytes) {
    return refusal([&] { return read_text_grid(text_of(bytes)); });
  };
  EXPECT_THAT(error_of("S..\n.E\n"), HasSubstr("in:2:1: row 2 has 2 cells"));
  EXPECT_THAT(error_of("S..\n.SE\n"), HasSubstr("in:2:2: this is a second S"));
  EXPECT_THAT(error_of("S.x\n"), HasSubstr("in:1:3: \"x\" is not a cell"));
  EXPECT_THAT(error_of("#S E#\n"), HasSubstr("in:1:3: there is a space inside the row"));
}

TEST(NodeList, NamesNumbersOrCells) {
  EXPECT_THAT(read_node_list(text_of("1 3\n\n2\n"), NodeNames(Graph{3})), ElementsAre(0, 2, 1));
  EXPECT_THAT(read_node_list(text_of("1,2\n[2, 3]\n"), NodeNames(Grid{2, 3})), ElementsAre(1, 5));
  EXPECT_THAT(refusal([] { return read_node_list(text_of("1\n4\n"), NodeNames(Graph{3})); }),
              HasSubstr("in:2:1: there is no node \"4\""));
  EXPECT_EQ(NodeNames(Graph{3}).find("4294967297"), std::nullopt);
}

}  // namespace
}  // namespace ration::test
