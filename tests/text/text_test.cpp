#include "support/errors.hpp"
#include "table/json.hpp"
#include "text/unicode.hpp"

namespace ration::test {
namespace {

using namespace std::string_literals;

TEST(Decode, KnowsUtf16WithOrWithoutAMark) {
  for (const std::string& bytes : {"\xFF\xFE"
                                   "1\0\r\0\n\0"s,
                                   "\xFE\xFF\0"
                                   "1\0\n"s,
                                   "1\0\n\0"s}) {
    EXPECT_EQ(text_of(bytes).content, "1\n");
  }
}

TEST(Decode, AnnouncesAGuessAndObeysANamedEncoding) {
  Notes notes;
  EXPECT_EQ(decode("in", "\xC1\xA1\xBC\xF6", "", notes).content, "점수");
  EXPECT_EQ(decode("in", "Cr\xE8me", "", notes).content, "Crème");
  EXPECT_EQ(decode("in", "\xC1\xA1", "latin1", notes).content, "Á¡");
  EXPECT_THAT(wording_of(notes, {}), testing::ElementsAre(HasSubstr("CP949"), HasSubstr("CP1252")));
}

TEST(Decode, RefusesWhatIsNotText) {
  EXPECT_THAT(refusal([] { return text_of("PK\x03\x04..."); }), HasSubstr("workbook"));
  EXPECT_THAT(refusal([] { return text_of("long line\nab\0"s); }),
              HasSubstr("in:2:3: this is not a text"));
  EXPECT_THAT(refusal([] {
                return text_of(
                    "\xEF\xBB\xBF"
                    "a\n\xFF");
              }),
              HasSubstr("in:2:1: the bytes"));
}

TEST(Unicode, HangulIsTwoColumnsWideComposedOrNot) {
  EXPECT_EQ(display_width("a한"), 3);
  EXPECT_EQ(display_width("\u1112\u1161\u11AB"), 2);
}

TEST(Unicode, SuggestsOnlyNearNames) {
  EXPECT_EQ(nearest_name("pakc", {"check", "pack"}), "pack");
  EXPECT_EQ(nearest_name("seq", {"sequence", "pack"}), "sequence");
  EXPECT_EQ(nearest_name("zebra", {"check", "pack"}), "");
}

TEST(Json, KeepsDigitsAndRefusesDoubt) {
  EXPECT_EQ(JsonDocument(text_of(R"({"a": 0.10000000000000000001})")).root().find("a")->text,
            "0.10000000000000000001");
  EXPECT_THAT(refusal([] { return JsonDocument(text_of(R"({"a": 1, "a": 2})")); }),
              HasSubstr("twice"));
  EXPECT_THAT(refusal([] { return JsonDocument(text_of("{\n x")); }),
              HasSubstr("in:2:2: this is not valid"));
  EXPECT_THAT(refusal([] { return JsonDocument(text_of(std::string(100'000, '['))); }),
              HasSubstr("nesting"));
}

}  // namespace
}  // namespace ration::test
