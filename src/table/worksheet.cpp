#include "table/workbook.hpp"

#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxSheetRows = std::size_t{1} << 24;
constexpr std::size_t kMaxSheetColumns = std::size_t{1} << 14;

class SheetReader {
 public:
  SheetReader(const Workbook& book, std::string name)
      : book_(book), table_(std::move(name), Origin::kWorkbook) {}

  Table read(const std::string& part) {
    const XmlVisitor visitor{
        [&](std::string_view element, Attributes own) { on_start(element, own); },
        [&](std::string_view element, std::string_view text) { on_end(element, text); }};
    if (!book_.archive.read_xml(part, visitor)) book_.archive.refuse("a sheet is missing");
    return std::move(table_);
  }

 private:
  void on_start(std::string_view element, Attributes own) {
    inline_text_.on_start(element);
    if (element == "row") {
      row_ = whole_number(own["r"], row_ + 1);
      column_ = 0;
    } else if (element == "c") {
      std::size_t named = 0;
      for (const char letter : own["r"].substr(0, 4)) {
        if (letter >= 'A') named = named * 26 + static_cast<std::size_t>(letter & 31);
      }
      column_ = named > 0 ? named : column_ + 1;
      type_ = own["t"];
      style_ = whole_number(own["s"]);
      value_.clear();
      formula_.clear();
    }
  }

  void on_end(std::string_view element, std::string_view text) {
    inline_text_.on_end(element, text);
    if (element == "v") value_ = text;
    if (element == "f") formula_ = "=" + std::string(text);
    if (element == "c") add_cell();
  }

  void add_cell() {
    const bool is_number = (type_.empty() || type_ == "n") && !value_.empty();
    const bool is_date = style_ < book_.is_date_style.size() && book_.is_date_style[style_];
    if (is_number && !is_date && value_.find_first_not_of("0123456789.+-eE") == std::string::npos) {
      return add({DataType::kNumber, number_as_typed(value_)});
    }
    const bool is_uncalculated = value_.empty() && type_ != "inlineStr";
    const std::string text = is_number ? date_as_text(value_, book_.counts_from_1904) : cell_text();
    add({type_ == "b"                      ? DataType::kBoolean
         : type_ == "e" || is_uncalculated ? DataType::kError
                                           : DataType::kText,
         trimmed(text)});
  }

  std::string cell_text() {
    if (type_ == "inlineStr") return inline_text_.take();
    if (value_.empty()) return type_ == "str" ? "" : formula_;
    if (type_ == "b") return value_ == "0" ? "FALSE" : "TRUE";
    if (type_ != "s") return unescaped_string(value_);
    const std::size_t index = whole_number(value_, SIZE_MAX);
    if (index >= book_.strings.size()) book_.archive.refuse("a cell's text is missing");
    return book_.strings[index];
  }

  void add(Cell cell) {
    if (cell.text.empty()) return;
    if (row_ > kMaxSheetRows || column_ > kMaxSheetColumns) {
      book_.archive.refuse("it passes the limit of 2^24 rows or 2^14 columns");
    }
    if (std::pair(row_, column_) <= last_filled_)
      book_.archive.refuse("its cells are out of order");
    last_filled_ = {row_, column_};
    table_.add(row_, column_ - 1, cell);
  }

  const Workbook& book_;
  Table table_;
  std::pair<std::size_t, std::size_t> last_filled_{1, 0};
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::size_t style_ = 0;
  std::string type_;
  std::string value_;
  std::string formula_;
  RichText inline_text_;
};

}  // namespace

Table read_worksheet(const Workbook& book, const std::string& part, std::string name) {
  return SheetReader(book, std::move(name)).read(part);
}

}  // namespace ration
