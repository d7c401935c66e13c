#include "table/workbook.hpp"

#include "text/format.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kMaxSheetRows = std::size_t{1} << 24;
constexpr std::size_t kMaxSheetColumns = std::size_t{1} << 14;
constexpr std::size_t kMaxMergedCells = std::size_t{1} << 24;

/// "B7" is row 7 and column 2. A part that is missing is 0.
std::pair<std::size_t, std::size_t> row_and_column(std::string_view reference) {
  std::size_t column = 0;
  std::size_t at = 0;
  for (; at < std::min<std::size_t>(reference.size(), 4) && reference[at] >= 'A'; ++at) {
    column = column * 26 + static_cast<std::size_t>(reference[at] & 31);
  }
  return {whole_number(reference.substr(at)), column};
}

/// Programs that cannot calculate store 0 for each formula, and ask for a calculation on opening.
/// Others ask for one too, so a 0 is believed only in a column where some formula has another
/// value.
struct FormulaColumn {
  std::vector<std::size_t> rows_of_zeros;
  bool has_a_result = false;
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
    believe_zeros();
    std::size_t merged_cells = 0;
    for (auto& [column, spans] : merged_) {
      merged_cells += table_.spread(column, std::move(spans));
      if (merged_cells > kMaxMergedCells)
        book_.archive.refuse("it passes the limit of 2^24 merged cells");
    }
    display_.has_merged_cells = merged_cells > 0;
    table_.display = std::make_shared<Display>(std::move(display_));
    return std::move(table_);
  }

 private:
  // Flattened, their comparisons with short words need no calls.
  [[gnu::flatten]] void on_start(std::string_view element, Attributes own) {
    inline_text_.on_start(element);
    if (element == "c") {
      const std::size_t named = row_and_column(own["r"]).second;
      column_ = named > 0 ? named : column_ + 1;
      type_ = own["t"];
      style_ = whole_number(own["s"]);
      value_.reset();
      formula_.clear();
    } else if (element == "row") {
      row_ = whole_number(own["r"], row_ + 1);
      column_ = 0;
      is_hidden_ = is_true(own["hidden"]);
    } else if (element == "mergeCell") {
      const std::string_view range = own["ref"];
      const auto [first, column] = row_and_column(range);
      const std::size_t last = row_and_column(range.substr(range.find(':') + 1)).first;
      if (column > 0 && last > first) merged_[column - 1].push_back({first, last});
    }
  }

  [[gnu::flatten]] void on_end(std::string_view element, std::string_view text) {
    inline_text_.on_end(element, text);
    if (element == "v") value_ = text;
    if (element == "f") formula_ = "=" + std::string(text);
    if (element == "c") add_cell();
  }

  void add_cell() {
    if (type_ == "inlineStr") return add_text(inline_text_.take());
    if (!formula_.empty() && lacks_result()) return add({DataType::kError, formula_});
    if (!value_ || value_->empty()) return;
    if (type_.empty() || type_ == "n") return add_number(*value_);
    if (type_ == "b") return add({DataType::kBoolean, value_ == "0" ? "FALSE" : "TRUE"});
    if (type_ == "e") return add({DataType::kError, *value_});
    if (type_ != "s") return add_text(unescaped_string(*value_));
    const std::size_t index = whole_number(*value_, SIZE_MAX);
    if (index >= book_.strings.size()) book_.archive.refuse("a cell's text is missing");
    add_text(book_.strings[index]);
  }

  bool lacks_result() {
    if (!value_ || (value_->empty() && type_ != "str")) return true;
    if (!book_.asks_for_calculation) return false;
    FormulaColumn& own = formulas_[column_ - 1];
    const bool is_zero = value_ == "0" && type_ != "s" && type_ != "b";
    if (is_zero) own.rows_of_zeros.push_back(row_);
    own.has_a_result |= !is_zero;
    return is_zero;
  }

  void believe_zeros() {
    for (const auto& [column, own] : formulas_) {
      if (!own.has_a_result || own.rows_of_zeros.empty()) continue;
      for (const std::size_t row : own.rows_of_zeros)
        table_.replace(row, column, {DataType::kNumber, "0"});
      display_.doubts[column] = formatted(
          "the formula in row {} has the stored value 0, and the workbook may not have been "
          "calculated; open and save it if that is wrong",
          own.rows_of_zeros.front());
    }
  }

  void add_text(std::string_view text) { add(Cell::of_shown(trimmed(text))); }

  void add_number(const std::string& stored) {
    static const NumberFormat general;
    const NumberFormat& format = style_ < book_.formats.size() ? book_.formats[style_] : general;
    if (format.kind != NumberFormat::kNumber ||
        stored.find_first_not_of("0123456789.+-eE") != std::string::npos) {
      return add({DataType::kText, time_as_text(stored, format.kind, book_.counts_from_1904)});
    }
    add({DataType::kNumber, number_as_typed(stored)});
    if (format.unit.empty() && display_.units.empty()) return;
    if (display_.unit(row_, column_ - 1) != format.unit)
      display_.units[column_ - 1].emplace_back(row_, format.unit);
  }

  void add(Cell cell) {
    if (cell.text.empty()) return;
    if (row_ > kMaxSheetRows || column_ > kMaxSheetColumns) {
      book_.archive.refuse("it passes the limit of 2^24 rows or 2^14 columns");
    }
    if (std::pair(row_, column_) <= last_filled_)
      book_.archive.refuse("its cells are out of order");
    if (is_hidden_ && (table_.rows() == 0 || row_ != last_filled_.first))
      display_.hidden_rows.push_back(row_);
    last_filled_ = {row_, column_};
    table_.add(row_, column_ - 1, cell);
  }

  const Workbook& book_;
  Table table_;
  Display display_;
  std::map<std::size_t, std::vector<RowSpan>> merged_;  // By their first column.
  std::map<std::size_t, FormulaColumn> formulas_;
  std::pair<std::size_t, std::size_t> last_filled_{1, 0};
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::size_t style_ = 0;
  bool is_hidden_ = false;
  std::string type_;
  std::optional<std::string> value_;
  std::string formula_;
  RichText inline_text_;
};

}  // namespace

Table read_worksheet(const Workbook& book, const std::string& part, std::string name) {
  return SheetReader(book, std::move(name)).read(part);
}

}  // namespace ration
