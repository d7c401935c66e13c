#include "table/readers.hpp"

#include <charconv>
#include <map>
#include <utility>

#include "table/archive.hpp"
#include "table/workbook_values.hpp"
#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxSheetRows = std::size_t{1} << 24;
constexpr std::size_t kMaxSheetColumns = std::size_t{1} << 14;
constexpr std::size_t kMaxListed = std::size_t{1} << 23;

std::size_t whole_number(std::string_view digits, std::size_t otherwise = 0) {
  std::from_chars(digits.data(), digits.data() + digits.size(), otherwise);
  return otherwise;
}

/// Joins the runs of a string, without the readings that Japanese adds to them.
class RichText {
 public:
  void on_start(std::string_view element) { in_reading_ |= element == "rPh"; }
  void on_end(std::string_view element, std::string_view text) {
    if (element == "rPh") in_reading_ = false;
    if (element == "t" && !in_reading_) text_ += text;
  }
  std::string take() { return unescaped_string(std::exchange(text_, {})); }

 private:
  std::string text_;
  bool in_reading_ = false;
};

struct Workbook {
  struct SheetEntry {
    std::string name;
    std::string part;
    bool is_visible;
  };

  explicit Workbook(Archive& source) : archive(source) {
    std::string main = "xl/workbook.xml";
    archive.read_xml("_rels/.rels", {[&](std::string_view /*element*/, Attributes own) {
                       if (own["Type"].ends_with("/officeDocument"))
                         main = path_of("", own["Target"]);
                     }});
    const std::string folder = main.substr(0, main.rfind('/') + 1);
    std::map<std::string, std::string, std::less<>> parts;  // By id, and by kind.
    archive.read_xml(folder + "_rels/" + main.substr(folder.size()) + ".rels",
                     {[&](std::string_view /*element*/, Attributes own) {
                       const std::string path = path_of(folder, own["Target"]);
                       const std::string_view type = own["Type"];
                       parts.emplace(type.substr(type.rfind('/') + 1), path);
                       if (type.ends_with("/worksheet")) parts.emplace(own["Id"], path);
                       require_room(parts.size() * 1000);
                     }});
    if (main.ends_with(".xml")) read_sheet_list(main, parts);
    if (sheets.empty()) archive.refuse("it has no sheets; save it as .xlsx or CSV");
    read_strings(parts["sharedStrings"]);
    read_styles(parts["styles"]);
  }

  static std::string path_of(const std::string& folder, std::string_view target) {
    return target.starts_with('/') ? std::string(target.substr(1)) : folder + std::string(target);
  }

  void require_room(std::size_t entries) const {
    if (entries > kMaxListed) archive.refuse("it passes the limit on sheets, strings or styles");
  }

  void read_sheet_list(const std::string& main,
                       const std::map<std::string, std::string, std::less<>>& parts) {
    archive.read_xml(main, {[&](std::string_view element, Attributes own) {
                       counts_from_1904 |= own["date1904"] == "1" || own["date1904"] == "true";
                       const auto part = parts.find(own["id"]);
                       if (element != "sheet" || part == parts.end()) return;
                       sheets.push_back({unescaped_string(own["name"]), part->second,
                                         own["state"].empty() || own["state"] == "visible"});
                       require_room(sheets.size() * 1000);
                     }});
  }

  void read_strings(const std::string& part) {
    RichText text;
    archive.read_xml(part, {[&](std::string_view element, Attributes) { text.on_start(element); },
                            [&](std::string_view element, std::string_view content) {
                              text.on_end(element, content);
                              if (element == "si") strings.push_back(text.take());
                              require_room(strings.size());
                            }});
  }

  void read_styles(const std::string& part) {
    std::map<std::size_t, std::string> codes;
    bool in_cell_styles = false;
    archive.read_xml(part, {[&](std::string_view element, Attributes own) {
                              const std::size_t format = whole_number(own["numFmtId"]);
                              in_cell_styles |= element == "cellXfs";
                              if (element == "numFmt") codes[format] = own["formatCode"];
                              if (element != "xf" || !in_cell_styles) return;
                              is_date_style.push_back(is_date_format(format, codes[format]));
                            },
                            [&](std::string_view element, std::string_view /*content*/) {
                              if (element == "cellXfs") in_cell_styles = false;
                              require_room(codes.size() * 100);
                            }});
  }

  Archive& archive;
  std::vector<SheetEntry> sheets;
  std::vector<std::string> strings;
  std::vector<bool> is_date_style;
  bool counts_from_1904 = false;
};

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

bool looks_like_workbook(std::string_view bytes) { return bytes.starts_with("PK\x03\x04"); }

Table read_workbook(const std::string& name, std::string_view bytes, const std::string& sheet,
                    Notes& notes) {
  Archive archive(name, bytes);
  const Workbook book(archive);
  std::vector<std::string> names;
  for (const auto& entry : book.sheets) names.push_back(in_quotes(entry.name));
  const bool is_name = std::any_of(book.sheets.begin(), book.sheets.end(), [&](const auto& entry) {
    return folded(entry.name) == folded(sheet);
  });
  for (std::size_t index = 0; index < book.sheets.size(); ++index) {
    const auto& entry = book.sheets[index];
    const bool is_asked =
        is_name ? folded(entry.name) == folded(sheet) : std::to_string(index + 1) == sheet;
    if (sheet.empty() ? !entry.is_visible : !is_asked) continue;
    Table table = SheetReader(book, formatted("{}[{}]", name, entry.name)).read(entry.part);
    if (sheet.empty() && table.rows() == 0) continue;
    if (sheet.empty() && names.size() > 1) {
      notes.push_back({"reading the sheet " + names[index] + "; ", Mention{"sheet"},
                       " picks among " + joined(names, ", ")});
    }
    return table;
  }
  if (sheet.empty()) throw InputError({name}, "the workbook has no visible sheet with cells");
  refuse_option("sheet", {"there is no sheet ", Quote{sheet}, " among " + joined(names, ", ")});
}

}  // namespace ration
