#include <gtest/gtest.h>

#include "render/document.hpp"
#include "render/json_writer.hpp"

namespace ration::test {
namespace {

TEST(PlainText, ColumnsLineUpWithHangul) {
  const TextTable table{{{"name", Align::kLeft}, {"n"}}, {{"그래프", "1"}, {"a", "20"}}};
  EXPECT_EQ(to_plain_text({table}), "name     n\n그래프   1\na       20\n");
}

TEST(PlainText, ANameCannotActOnTheTerminal) {
  EXPECT_EQ(to_plain_text({Paragraph{"a\x1b[2Jb\xff"}}), "a\\u001b[2Jb\\xff\n");
}

TEST(Markup, TextStaysText) {
  const Document document{Paragraph{"<b>*a*|[x](y)&"}, Verbatim{"```"}};
  EXPECT_EQ(to_markdown(document), "\\<b>\\*a\\*\\|[x]\\(y)&\n\n````text\n```\n````\n");
  EXPECT_EQ(to_html(document), "<p>&lt;b&gt;*a*|[x](y)&amp;</p>\n<pre>```</pre>\n");
}

TEST(JsonWriter, EscapesWhatCouldEndAScriptOrActOnATerminal) {
  JsonWriter json;
  json.string("\"\\\n</é\u009b\xff");
  EXPECT_EQ(json.take(), R"("\"\\\n\u003c/é\u009b)"
                         "\uFFFD\"");
}

TEST(JsonWriter, PutsASpaceAfterPunctuationButNotInsideText) {
  const std::string line = json_line([](JsonWriter& json) {
    json["a,b"].strings({"c:d", ""});
    json["e"].amount(-4611686018427387903, 2);
    json["f"].string(std::string(100'000, '<'));
  });
  EXPECT_TRUE(line.starts_with(R"({"a,b": ["c:d", ""], "e": -46116860184273879.03, "f": "\u003c)"));
  EXPECT_EQ(line.size(), 55 + 600'000 + 3);
}

}  // namespace
}  // namespace ration::test
