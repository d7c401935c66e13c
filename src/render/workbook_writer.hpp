// An .xlsx file, through libxlsxwriter. That has no static build in Debian, and brings OpenSSL with
// it, so it is loaded when first needed, unless RATION_LINK_XLSXWRITER is set.
#pragma once

#include <map>
#include <vector>

#include "number/decimal.hpp"
#include "platform/io/workspace.hpp"

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace ration {

/// Each function throws InputError. It has no way to write a formula.
class WorkbookWriter {
 public:
  WorkbookWriter();
  WorkbookWriter(const WorkbookWriter&) = delete;
  WorkbookWriter& operator=(const WorkbookWriter&) = delete;
  ~WorkbookWriter();

  /// Its header stays in view, and filters the `rows` below it.
  void add_sheet(const char* name, const std::vector<std::string>& titles, std::size_t rows);

  // Into the last sheet; rows count from below its header.
  void text(std::size_t row, std::size_t column, std::string_view text);
  /// As text if a double cannot hold it. `unit` is "%", a currency, or empty.
  void number(std::size_t row, std::size_t column, Decimal number, std::string_view unit = "");
  void truth(std::size_t row, std::size_t column, bool value);

  /// Ends the writing.
  [[nodiscard]] std::string take_bytes();

 private:
  void write_string(std::size_t sheet_row, std::size_t column, std::string_view text,
                    lxw_format* format);
  void fit_columns();

  Workspace workspace_;
  lxw_workbook* workbook_;
  lxw_worksheet* sheet_ = nullptr;
  std::map<std::string, lxw_format*> number_formats_;
  std::vector<std::size_t> widths_;
};

}  // namespace ration
