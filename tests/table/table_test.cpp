#include <map>

#include "core/random.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

Table table_in(const std::string& bytes) {
  return std::get<TableReader>(content_of(bytes, kForItems))(std::array{ColumnWish{"value"}});
}

TEST(Table, GivesBackEachCellHoweverSparseItsColumn) {
  Random random(1);
  Table table("in", Origin::kJson);
  std::map<std::pair<std::size_t, std::size_t>, std::string> cells;
  constexpr std::array<Amount, 5> kOneIn{1, 2, 12, 40, 300};
  for (std::size_t row = 0; row < 2000; ++row) {
    for (std::size_t column = 0; column < kOneIn.size(); ++column) {
      if (!random.one_in(kOneIn[column])) continue;
      table.add(row, column,
                {DataType::kText, cells[{row, column}] = std::to_string(random.next())});
    }
  }
  for (std::size_t row = 0; row < 2000; ++row) {
    for (std::size_t column = 0; column <= kOneIn.size(); ++column) {
      ASSERT_EQ(table.cell(row, column).text, (cells[{row, column}])) << row << ", " << column;
    }
  }
}

TEST(Table, AMergedCellMayEndFarPastTheLastRow) {
  Table table("in", Origin::kWorkbook);
  table.add(1, 1, {DataType::kText, "merged"});
  table.add(2, 0, {DataType::kText, "own"});
  EXPECT_EQ(table.spread(1, {{1, SIZE_MAX}}), 1);
  EXPECT_EQ(table.cell(1, 1).text, "merged");
}

TEST(Table, JsonKeepsTheTypeOfEachCell) {
  const Table table =
      table_in(R"([{"value": 1.50, "a": "1.50", "b": true, "c": " ", "d": ["x;y", 2]}])");
  std::vector<DataType> types;
  for (std::size_t column = 0; column < 5; ++column) types.push_back(table.cell(0, column).type);
  EXPECT_THAT(types, testing::ElementsAre(DataType::kNumber, DataType::kText, DataType::kBoolean,
                                          DataType::kEmpty, DataType::kList));
  EXPECT_EQ(table.cell(0, 0).number(DecimalMark::kComma).number, (Decimal{15, 1}));
}

TEST(Table, ACellKnowsItsPlace) {
  const auto place = [](const std::string& bytes, std::size_t row, std::size_t column) {
    return refusal([&] { table_in(bytes).refuse(row, column, {"here"}); });
  };
  const std::string csv = "Title\n\nname;value;note\n\"é\"\"\n\"\"\"; 7\n;;\nb;;x\n";
  EXPECT_EQ(place(csv, Table::kHeaderRow, 1), "in:3:6: here");
  EXPECT_EQ(place(csv, 0, 0), "in:4:2: here");
  EXPECT_EQ(place(csv, 0, 1), "in:5:6: here");
  EXPECT_EQ(place(csv, 0, 2), "in:5:7: here");
  EXPECT_EQ(place(csv, 1, 1), "in:7:3: here");
  EXPECT_EQ(place(R"([{"value": 1}, {}, {"value": 2}])", 1, 0), "in: row 3: here");
}

TEST(Table, AWideTitleRowIsNoPartOfIt) {
  const Table table = table_in("a,b,c,d\nvalue\n1\n");
  EXPECT_EQ(std::pair(table.titles.size(), table.rows()), std::pair(1UL, 1UL));
  EXPECT_THAT(refusal([] { return table_in(R"([["value"], [1], [2, 3]])"); }),
              HasSubstr("in: row 2: \"3\" has no column"));
}

}  // namespace
}  // namespace ration::test
