#include "sheet/item_table.hpp"

#include "support/errors.hpp"

namespace ration::test {
namespace {

/// The rows as "name=value/cost".
std::string rows_of(const Sheet& sheet) {
  std::string rows;
  for (std::size_t row = 0; row < sheet.problem.items.size(); ++row) {
    const Item& item = sheet.problem.items[row];
    rows += sheet.labels.name(row) + "=" + to_shortest({item.value, sheet.labels.value_places}) +
            "/" + to_shortest({item.cost, sheet.labels.budgets.front().places}) + " ";
  }
  return rows;
}

std::string table(const std::string& bytes, const char* budget = "10", TableOptions options = {}) {
  const Value amount{DataType::kText, budget};
  options.budgets = {&amount, 1};
  Notes notes;
  std::string rows;
  const std::string error = refusal([&] {
    rows = rows_of(
        read_item_table(std::get<TableReader>(content_of(bytes, kForItems)), options, notes));
  });
  return error == "(accepted)" ? rows : error;
}

Sheet sheet_of(const std::string& bytes, std::string_view format = "") {
  return std::get<std::vector<Sheet>>(content_of(bytes, kForItems, format)).front();
}

TEST(ItemTable, SavedAnyUsualWayGivesTheSameRows) {
  for (const char* bytes : {
           "name,value,cost\nA,1200,2.5\nB,3,4\n",
           "\xEF\xBB\xBFName,VALUE,Cost\r\nA,1200,2.5\r\nB,3,4",
           "name,value,cost\rA,1200,2.5\rB,3,4\r",
           "Plans; 2027\n\n;name;value;cost;\n;A;1.200;2,5;\n;;;;\n;B;3;4;\n",
           "sep=|\nname|value|cost\nA|1,200|2.5\nB|3|4\n",
           "cost (kg)\tItem\tProfit\n2.50\tA\t1 200\n4\tB\t3\n",
           "\"name\", \"value\", \"cost\"\n \"A\" , \"$1,200\", 2.5\nB ,3 ,4\nTotal,1203,6.5\n",
       }) {
    EXPECT_EQ(table(bytes), "A=1200/2.5 B=3/4 ") << bytes;
  }
}

TEST(ItemTable, QuotedNamesKeepSeparatorsQuotesAndLineBreaks) {
  EXPECT_EQ(table("name,value,cost\n\"a,\"\"b\"\"\nc\",1,2\n5\" nail,3,4\n\"Big\" box,5,6\n"),
            "a,\"b\"\nc=1/2 5\" nail=3/4 \"Big\" box=5/6 ");
}

TEST(ItemTable, AHeaderAloneIsAnEmptyProblem) { EXPECT_EQ(table("name,value,cost\n"), ""); }

TEST(ItemTable, ADoubtfulNumberNamesTheOptionThatSettlesIt) {
  const std::string bytes = "name;value;cost\nA;1,250;2\n";
  EXPECT_THAT(table(bytes),
              HasSubstr("in:2:3: \"1,250\" could be 1250 or 1.25; say which with --decimal"));
  EXPECT_EQ(table(bytes, "1", {.reading = {.decimal_mark = DecimalMark::kComma}}), "A=1.25/2 ");
  EXPECT_EQ(table("name,value,cost\nA,1.250,2\n"), "A=1.25/2 ");
  EXPECT_THAT(table("name;value;cost\nA;1,5;2\n", "1.000"),
              HasSubstr("--budget: \"1.000\" could be"));
}

TEST(ItemTable, ErrorsNameThePlaceAndTheCause) {
  const std::string header = "name,value,cost\n";
  EXPECT_THAT(table(header + "é,1,12 kg\n"), HasSubstr("in:2:5: cost \"12 kg\" is not a number"));
  EXPECT_THAT(table(header + "A,,1\n"), HasSubstr("in:2:3: value is empty"));
  EXPECT_THAT(table(header + "A,1\n"), HasSubstr("in:2:4: cost is empty"));
  EXPECT_THAT(table(header + "A,1,-1\n"), HasSubstr("in:2:5: cost \"-1\" is negative"));
  EXPECT_THAT(table(header + "A,1,200,3\n"), HasSubstr("in:2:9: \"3\" has no column"));
  EXPECT_THAT(table(header + "\"A,1,2\n"), HasSubstr("in:2:1: this quote is never closed"));
  EXPECT_THAT(table(header + "A,1,1\nTotal,5,5\n"), HasSubstr("is not the sum"));
  EXPECT_THAT(table(header + "A,1e19,1\n"), HasSubstr("in:2:3: value \"1e19\" passes the limit"));
  EXPECT_THAT(table("name,worth,cost\n"),
              HasSubstr("no column \"value\" among \"name\", \"worth\""));
  EXPECT_THAT(table("name,value,time,price\n"), HasSubstr("could be the cost column"));
  EXPECT_THAT(table("name,value,cost,group\n", "1", {.is_for_pack = false}),
              HasSubstr("in:1:17: the column \"group\" states a rule"));
  EXPECT_THAT(table("\n\n"), HasSubstr("empty"));
}

TEST(KnapsackFiles, APlainListNeedsItsOrderAndSkipsAPublishedSolution) {
  const std::string text("2 10\n5 4\n3 1.5\n1 0\n");
  EXPECT_THAT(refusal([&] { return sheet_of(text); }), HasSubstr("--format value-cost"));
  EXPECT_EQ(rows_of(sheet_of(text, "value-cost")), "1=5/4 2=3/1.5 ");
  EXPECT_EQ(rows_of(sheet_of(text, "cost-value")), "1=4/5 2=1.5/3 ");
}

TEST(KnapsackFiles, TheOthersAreRecognisedByTheirContent) {
  for (const char* bytes : {"2\n10\n\n5 4\n3 1\n", "2\r\n0 5 4\r\n1 3 1\r\n10",
                            "a\nn 2\nc 10\nz 8\ntime 0.00\n1,5,4,1\n2,3,1,1\n-----\n"}) {
    const Sheet sheet = sheet_of(bytes);
    EXPECT_EQ(rows_of(sheet), "1=5/4 2=3/1 ") << bytes;
    EXPECT_EQ(sheet.problem.budget, 10);
  }
  EXPECT_EQ(table("2027\nname,value,cost\n"), "");
}

TEST(KnapsackFiles, TheDeclaredCountMustHold) {
  const auto error_of = [](const char* bytes, const char* format) {
    return refusal([&] { return sheet_of(bytes, format); });
  };
  EXPECT_THAT(error_of("999999999999 10\n5 4\n", "value-cost"),
              HasSubstr("in:2:4: the file declares"));
  EXPECT_THAT(error_of("1 10\n5 4\n3 2\n", "value-cost"),
              HasSubstr("in:3:1: \"3\" is one too many"));
  EXPECT_THAT(error_of("1\n0 5 4\n", "jooken"), HasSubstr("in:2:6: the budget is empty"));
  EXPECT_THAT(error_of("a\nn 2\nc 9\n1,5,4,1\n-----\n", "pisinger"),
              HasSubstr("in:5:1: the file declares 2"));
  EXPECT_THAT(error_of("a\nn 1\nc 9\n1,5,4,1\n2,5,4,1\n", "pisinger"),
              HasSubstr("expected the line"));
}

}  // namespace
}  // namespace ration::test
