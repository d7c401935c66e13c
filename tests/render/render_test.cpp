#include <gtest/gtest.h>

#include "render/html.hpp"
#include "render/json_writer.hpp"
#include "render/markdown.hpp"
#include "render/plain_text.hpp"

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

TEST(JsonString, EscapesWhatCouldEndAStringOrAScript) {
  EXPECT_EQ(json_string("\"\\\n</é\xff"), R"("\"\\\n\u003c/é\ufffd")");
}

}  // namespace
}  // namespace ration::test
