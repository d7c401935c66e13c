#include "render/document.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kWrapColumn = 80;
// One very long cell must not widen every other row.
constexpr std::size_t kWidestColumn = 60;

class PlainWriter {
 public:
  PlainWriter(bool colour, const TextSink& sink) : colour_(colour), sink_(sink) {}

  std::string write(const Document& document) {
    for (const Block& block : document) {
      if (&block != document.data()) out_ += '\n';
      is_last_ = &block == &document.back();
      std::visit([&](const auto& content) { add(content); }, block);
    }
    return std::move(out_);
  }

 private:
  void add_bold(const std::string& line) {
    out_ += colour_ ? "\x1b[1m" + line + "\x1b[0m\n" : line + '\n';
  }

  void add(const Heading& heading) {
    const std::string text = printable(heading.text);
    add_bold(text);
    if (heading.level > 2 || is_last_) return;
    out_.append(display_width(text), heading.level == 1 ? '=' : '-') += '\n';
  }

  void add(const Paragraph& paragraph) { add_wrapped(paragraph.text, "", ""); }

  void add(const Bullets& bullets) {
    for (const std::string& item : bullets.items) add_wrapped(item, "- ", "  ");
  }

  void add(const Verbatim& verbatim) {
    for (std::string_view rest = verbatim.text; !rest.empty();) {
      const std::string_view line = take_before(rest.find('\n'), rest);
      out_ += (line.empty() ? "" : "    " + printable(line)) + '\n';
    }
  }

  void add(const TextTable& table) {
    std::vector<std::string> titles;
    for (const TextColumn& column : table.columns) titles.push_back(column.title);
    std::vector<std::size_t> widths(titles.size());
    const auto measure = [&](const std::vector<std::string>& row) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        widths[i] = std::max(widths[i], std::min(width_of(row[i]), kWidestColumn));
      }
    };
    measure(titles);
    table.for_each_row(measure);
    measure(table.footer);
    add_bold(line_of(titles, table, widths));
    table.for_each_row([&](const std::vector<std::string>& row) {
      if (out_.size() >= kBytesPerPart && sink_) {
        sink_(out_);
        out_.clear();
      }
      append_line(out_, row, table, widths);
      out_ += '\n';
    });
    if (table.footer.empty()) return;
    std::vector<std::string> rules;
    rules.reserve(widths.size());
    for (const std::size_t width : widths) rules.emplace_back(width, '-');
    out_ += line_of(rules, table, widths) + '\n';
    add_bold(line_of(table.footer, table, widths));
  }

  static std::size_t width_of(const std::string& cell) {
    return is_plain_ascii(cell) ? cell.size() : display_width(printable(cell));
  }

  static void append_line(std::string& text, const std::vector<std::string>& row,
                          const TextTable& table, const std::vector<std::size_t>& widths) {
    const std::size_t start = text.size();
    std::size_t gap = 0;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const bool is_plain = is_plain_ascii(row[i]);
      const std::size_t padding =
          widths[i] - std::min(widths[i], is_plain ? row[i].size() : width_of(row[i]));
      const bool right = table.columns[i].align == Align::kRight;
      text.append(gap + (right ? padding : 0), ' ');
      if (is_plain) {
        text += row[i];
      } else {
        text += printable(row[i]);
      }
      gap = 2 + (right ? 0 : padding);
    }
    while (text.size() > start && text.back() == ' ') text.pop_back();
  }

  static std::string line_of(const std::vector<std::string>& row, const TextTable& table,
                             const std::vector<std::size_t>& widths) {
    std::string line;
    append_line(line, row, table, widths);
    return line;
  }

  void add_wrapped(const std::string& raw, std::string_view lead, std::string_view indent) {
    const std::string text = printable(raw);
    out_ += lead;
    std::size_t column = 0;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view word = take_before(rest.find(' '), rest);
      const std::size_t width = display_width(word);
      if (column > 0 && indent.size() + column + 1 + width > kWrapColumn) {
        out_.append("\n").append(indent);
        column = 0;
      }
      out_.append(column > 0 ? " " : "").append(word);
      column += width + (column > 0 ? 1 : 0);
    }
    out_ += '\n';
  }

  bool colour_;
  const TextSink& sink_;
  bool is_last_ = false;
  std::string out_;
};

}  // namespace

std::string to_plain_text(const Document& document, bool colour, const TextSink& sink) {
  return PlainWriter(colour, sink).write(document);
}

}  // namespace ration
