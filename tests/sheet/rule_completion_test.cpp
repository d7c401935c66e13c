#include "sheet/rule_completion.hpp"

#include "sheet/rule_parser.hpp"
#include "support/errors.hpp"
#include "text/unicode.hpp"

namespace ration::test {
namespace {

const Table& staff() {
  static const Table table = std::get<TableReader>(
      content_of("name,Unit Price,count,city,skills\nAda,4,1,New York,SQL/C\nBo,5,2,Newark,Go\n"
                 "Cy,6,3,\"the \"\"Hub\"\"\",C\nDi,7,4,Newark,per\n",
                 kForItems))({});
  return table;
}

std::string offered(std::string_view line, bool is_filter = false) {
  std::vector<std::string> texts;
  for (const Suggestion& own : complete(line, {staff(), {"Red"}, is_filter}).suggestions)
    texts.push_back(own.text);
  return joined(texts, " | ");
}

TEST(RuleCompletion, OffersOnlyWhatTheGrammarAllowsThere) {
  EXPECT_EQ(offered(""), R"("Unit Price" | "count" | total | count | average | distinct)");
  EXPECT_EQ(offered("count "), "<= | >= | =");
  EXPECT_EQ(offered("count <"), "<=");
  EXPECT_EQ(offered("count <= 3 "), "per | where");
  EXPECT_EQ(offered("count <= 3% "), "of | per | where");
  EXPECT_EQ(offered("count <= 3 per s"), "slot | skills");
  EXPECT_EQ(offered("city = Newark a", true), "and");
}

TEST(RuleCompletion, OffersEachValueOnceAndThoseThatBeginWithTheTextFirst) {
  EXPECT_EQ(offered("count = 1 where CITY = ne"), R"("New York" | Newark)");
  EXPECT_EQ(offered("count = 1 where city in Newark, \"new y"), R"("New York")");
  EXPECT_EQ(offered("skills has ", true), R"(SQL | C | Go | "per")");
  EXPECT_EQ(offered("name = d", true), "Di | Ada");
  EXPECT_EQ(offered("count = 1 where slot = "), "Red");
  EXPECT_EQ(complete("city = \"new y", {staff(), {}, true}).typed, "\"new y");
}

TEST(RuleCompletion, OffersNothingInACommentOrAfterAMistake) {
  for (const char* line : {"count = 1 # pe", "count count ", "count = 1 where town = ", "“a"})
    EXPECT_EQ(offered(line), "") << line;
}

TEST(RuleCompletion, AWrittenNameReadsBackAsItself) {
  for (const std::string name :
       {"a", "a b", "\"", "the \"Hub\"", "2027", "per", "#1", "a<b", "-", "1..2", "가격", "“a"}) {
    const std::string line = as_written(name) + " <= 1 where x = " + as_written(name, true);
    const WrittenRule rule = parse_rule({line, "rules"});
    EXPECT_EQ(rule.left.front().sum.value().column.text, name);
    EXPECT_EQ(rule.where.front().values.front().text, name);
  }
}

}  // namespace
}  // namespace ration::test
