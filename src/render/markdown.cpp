#include "render/document.hpp"

#include "text/unicode.hpp"

namespace ration {
namespace {

std::string markdown_text(std::string_view text) {
  std::string safe;
  for (const char character : printable(text)) {
    const bool opens_link = character == '(' && safe.ends_with(']');
    if (opens_link || std::string_view("\\`*_|<~").find(character) != std::string::npos)
      safe += '\\';
    safe += character;
  }
  return safe;
}

std::string markdown_row(const std::vector<std::string>& cells) {
  std::string line = "|";
  for (const std::string& cell : cells) line += " " + markdown_text(cell) + " |";
  return line + '\n';
}

std::string markdown_of(const Heading& heading) {
  return std::string(heading.level, '#') + " " + markdown_text(heading.text) + '\n';
}

std::string markdown_of(const Paragraph& paragraph) { return markdown_text(paragraph.text) + '\n'; }

std::string markdown_of(const Bullets& bullets) {
  std::string list;
  for (const std::string& item : bullets.items) list += "- " + markdown_text(item) + '\n';
  return list;
}

std::string markdown_of(const Verbatim& verbatim) {
  std::string fence = "```";
  while (verbatim.text.find(fence) != std::string::npos) fence += '`';
  return fence + "text\n" + verbatim.text + (verbatim.text.ends_with('\n') ? "" : "\n") + fence +
         '\n';
}

std::string markdown_of(const TextTable& table) {
  std::vector<std::string> titles;
  std::vector<std::string> rules;
  for (const TextColumn& column : table.columns) {
    titles.push_back(column.title);
    rules.emplace_back(column.align == Align::kRight ? "---:" : ":---");
  }
  std::string lines = markdown_row(titles) + markdown_row(rules);
  table.for_each_row([&](const auto& row) { lines += markdown_row(row); });
  return table.footer.empty() ? lines : lines + markdown_row(table.footer);
}

}  // namespace

std::string to_markdown(const Document& document) {
  std::vector<std::string> blocks;
  for (const Block& block : document) {
    blocks.push_back(std::visit([](const auto& content) { return markdown_of(content); }, block));
  }
  return joined(blocks, "\n");
}

}  // namespace ration
