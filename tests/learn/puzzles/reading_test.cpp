#include "learn/puzzles/catalog.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

template <class Puzzle>
std::string reread(const std::string& bytes, Strictness strictness = Strictness::kLenient) {
  try {
    return Puzzle::write(Puzzle::read(text_of(bytes), strictness));
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(PuzzleInput, AnyWhiteSpaceSeparatesNumbers) {
  for (const char* bytes : {"2 4 2 1 3 4",
                            "\xEF\xBB\xBF"
                            "2\t4\r\n\r\n2  1 \r\n3 4\r\n\x1A",
                            "2\u00A04\n2\u30001\u200B\n３ +04\n"}) {
    EXPECT_EQ(reread<Dungeon>(bytes), "2 4\n2 1\n3 4\n");
  }
}

TEST(PuzzleInput, RowsMayBeSpacedOutOrRunTogether) {
  for (const char* bytes : {"2 1 1 SU .E", "2 1 1\r\n\r\n S U\u00A0\r\n. E"}) {
    EXPECT_EQ(reread<Rain>(bytes), "2 1 1\nSU\n.E\n");
  }
}

TEST(PuzzleInput, ErrorsNameLineColumnAndCause) {
  EXPECT_THAT(reread<Dungeon>("1 10²"), HasSubstr("in:1:3: K is \"10²\", which is not"));
  EXPECT_THAT(reread<Dungeon>(""), HasSubstr("in:1:1: N is missing"));
  EXPECT_THAT(reread<Dungeon>("2 4\n2 1\n3\n\n"), HasSubstr("in:3:2: too few numbers"));
  EXPECT_THAT(reread<Dungeon>("1 4\n2\n3 4\n"), HasSubstr("in:3:3: \"4\" is one too many"));
  EXPECT_THAT(reread<Dungeon>("1 4\ntwo\n3\n"),
              HasSubstr("in:2:1: attack is \"two\", which is not"));
  EXPECT_THAT(reread<Cramming>("1 4\n-2 3\n"),
              HasSubstr("in:2:1: time is \"-2\", which is negative"));
  EXPECT_THAT(reread<Cramming>("1 4\n2 99999999999999999999\n"), HasSubstr("limit"));
  EXPECT_THAT(reread<Cramming>("9000000000000000000 4\n1 1\n"),
              HasSubstr("in:2:4: too few numbers"));
  EXPECT_THAT(reread<Rain>("3 1 1\nS..\n..\n..E\n"),
              HasSubstr("in:3:1: row 2 has 2 cells, but N is 3"));
  EXPECT_THAT(reread<Rain>("2 1 1\nS..\n.E\n"), HasSubstr("in:2:1: row 1 has 3 cells"));
  EXPECT_THAT(reread<Rain>("2 1 1\nS.\n"), HasSubstr("too few rows"));
  EXPECT_THAT(reread<Rain>("2 1 1\nS.\nSE\n"), HasSubstr("in:3:1: this is a second S"));
  EXPECT_THAT(reread<Rain>("2 1 1\n..\n.E\n"), HasSubstr("no S"));
  EXPECT_THAT(reread<Rain>("2 1 1\nS#\n.E\n"), HasSubstr("in:2:2: \"#\" is not a cell"));
  EXPECT_THAT(reread<Rain>("9000000000000000000 1 1\nSE\n"), HasSubstr("row 1 has 2 cells"));
}

TEST(PuzzleInput, StrictNamesTheOfficialBound) {
  const auto strict = Strictness::kStrict;
  EXPECT_THAT(reread<Dungeon>("21 5", strict),
              HasSubstr("in:1:1: N is 21, outside the official bounds 1..20"));
  EXPECT_THAT(reread<Cramming>("1 5\n1001 1", strict), HasSubstr("in:2:1: time is 1001"));
  EXPECT_THAT(reread<Rain>("4 1 1\nUUUU\nUUUU\nUUU.\nS..E", strict),
              HasSubstr("in:4:3: the number of umbrellas is 11"));
}

}  // namespace
}  // namespace ration::test
