#include "render/workbook_writer.hpp"

#include <xlsxwriter.h>

#include <utility>

#include "platform/io/files.hpp"
#include "platform/io/shared_library.hpp"
#include "text/format.hpp"
#include "text/message.hpp"
#include "text/unicode.hpp"

namespace ration {
namespace {

constexpr std::size_t kWidestCell = 60;
constexpr std::size_t kLongestText = 32'767;
// A spreadsheet keeps 15 digits.
constexpr Amount kDigitsKept = 1'000'000'000'000'000;

#ifdef RATION_LINK_XLSXWRITER
#define RATION_XLSX(name) name
#else
void* find_in_xlsxwriter(const char* name) {
  void* function = find_in_library("xlsxwriter", std::stoi(LXW_SOVERSION), name);
  if (function == nullptr)
    refuse_option(
        "output",
        {"a workbook needs the library libxlsxwriter; install libxlsxwriter" LXW_SOVERSION});
  return function;
}
#define RATION_XLSX(name)                                                                     \
  [] {                                                                                        \
    static const auto found = reinterpret_cast<decltype(&(name))>(find_in_xlsxwriter(#name)); \
    return found;                                                                             \
  }()
#endif

void require_written(lxw_error error) {
  if (error != LXW_NO_ERROR) refuse_option("output", {RATION_XLSX(lxw_strerror)(error)});
}

/// The library escapes most control characters as _x0001_, but not such text itself, nor those that
/// XML lacks above them.
std::string with_escapes(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    const bool opens_escape = text.starts_with("_x") && text.size() >= 7 && text[6] == '_';
    if (opens_escape || code == 0 || code == 0xFFFE || code == 0xFFFF) {
      escaped += formatted("_x{:04X}_", static_cast<unsigned>(code));
    } else {
      escaped += code == 0xFFFD ? "\uFFFD" : text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return escaped;
}

lxw_workbook* new_workbook(const Workspace& workspace) {
  std::string folder = workspace.folder();
  lxw_workbook_options options{};
  options.tmpdir = folder.data();
  lxw_workbook* workbook =
      RATION_XLSX(workbook_new_opt)(workspace.file("plan.xlsx").c_str(), &options);
  if (workbook == nullptr) throw std::bad_alloc();
  return workbook;
}

}  // namespace

WorkbookWriter::WorkbookWriter() : workbook_(new_workbook(workspace_)) {}

WorkbookWriter::~WorkbookWriter() {
  if (workbook_ != nullptr) RATION_XLSX(lxw_workbook_free)(workbook_);
}

void WorkbookWriter::add_sheet(const char* name, const std::vector<std::string>& titles,
                               std::size_t rows) {
  if (rows >= LXW_ROW_MAX || titles.size() > LXW_COL_MAX)
    refuse_option("output",
                  {"a workbook holds 1,048,575 rows of 16,384 columns; write CSV instead"});
  fit_columns();
  sheet_ = RATION_XLSX(workbook_add_worksheet)(workbook_, name);
  lxw_format* bold = RATION_XLSX(workbook_add_format)(workbook_);
  if (sheet_ == nullptr || bold == nullptr) throw std::bad_alloc();
  RATION_XLSX(format_set_bold)(bold);
  widths_.assign(titles.size(), 0);
  for (std::size_t column = 0; column < titles.size(); ++column) {
    write_string(0, column, titles[column], bold);
    widths_[column] += 2;  // For the filter's button.
  }
  RATION_XLSX(worksheet_freeze_panes)(sheet_, 1, 0);
  if (rows == 0) return;
  require_written(RATION_XLSX(worksheet_autofilter)(sheet_, 0, 0, static_cast<lxw_row_t>(rows),
                                                    static_cast<lxw_col_t>(titles.size() - 1)));
}

void WorkbookWriter::write_string(std::size_t sheet_row, std::size_t column, std::string_view text,
                                  lxw_format* format) {
  if (text.empty()) return;
  widths_[column] = std::max(widths_[column], display_width(text));
  const std::string escaped = with_escapes(text);
  if (escaped.size() > kLongestText && RATION_XLSX(lxw_utf8_strlen)(escaped.c_str()) > kLongestText)
    refuse_option("output", {Quote{escaped},
                             " passes a workbook's limit of 32,767 characters; write CSV instead"});
  require_written(RATION_XLSX(worksheet_write_string)(sheet_, static_cast<lxw_row_t>(sheet_row),
                                                      static_cast<lxw_col_t>(column),
                                                      escaped.c_str(), format));
}

void WorkbookWriter::text(std::size_t row, std::size_t column, std::string_view text) {
  write_string(row + 1, column, text, nullptr);
}

void WorkbookWriter::number(std::size_t row, std::size_t column, Decimal number,
                            std::string_view unit) {
  const std::string digits = to_shortest(number);
  if (number.digits >= kDigitsKept || number.digits <= -kDigitsKept)
    return text(row, column, digits);
  lxw_format* format = nullptr;
  if (!unit.empty()) {
    const bool is_whole = number.places <= (unit == "%" ? 2 : 0);
    const char* decimals = is_whole ? "" : unit == "%" ? ".0###" : ".00##";
    const std::string shape =
        unit == "%" ? formatted("0{}%", decimals) : formatted("\"{}\"#,##0{}", unit, decimals);
    const auto [known, is_new] = number_formats_.try_emplace(shape);
    if (is_new) known->second = RATION_XLSX(workbook_add_format)(workbook_);
    if ((format = known->second) == nullptr) throw std::bad_alloc();
    if (is_new) RATION_XLSX(format_set_num_format)(format, shape.c_str());
  }
  widths_[column] = std::max(widths_[column], digits.size() + (unit.empty() ? 0 : 6));
  require_written(RATION_XLSX(worksheet_write_number)(sheet_, static_cast<lxw_row_t>(row + 1),
                                                      static_cast<lxw_col_t>(column),
                                                      approximate(number), format));
}

void WorkbookWriter::truth(std::size_t row, std::size_t column, bool value) {
  require_written(RATION_XLSX(worksheet_write_boolean)(sheet_, static_cast<lxw_row_t>(row + 1),
                                                       static_cast<lxw_col_t>(column),
                                                       value ? 1 : 0, nullptr));
}

void WorkbookWriter::fit_columns() {
  for (std::size_t at = 0; at < widths_.size(); ++at) {
    const auto column = static_cast<lxw_col_t>(at);
    const auto width = static_cast<double>(std::min(widths_[column], kWidestCell) + 2);
    require_written(RATION_XLSX(worksheet_set_column)(sheet_, column, column, width, nullptr));
  }
}

std::string WorkbookWriter::take_bytes() {
  fit_columns();
  require_written(RATION_XLSX(workbook_close)(std::exchange(workbook_, nullptr)));
  return read_file(workspace_.file("plan.xlsx"));
}

}  // namespace ration
