// The input of `pack` and `sequence`, which `check` reads too.
#pragma once

#include "command.hpp"
#include "sheet/sheet.hpp"

namespace ration::cli {

enum class SheetModel { kPack, kSequence };

[[nodiscard]] Options sheet_options();
[[nodiscard]] Options rule_options();
[[nodiscard]] Option sheet_format_option();

struct SheetFile {
  Text text;
  std::vector<Sheet> sheets;  ///< More than one only for a file of many, without --instance.

  /// Throws InputError if there are several.
  [[nodiscard]] Sheet& only_sheet();
};

[[nodiscard]] SheetFile load_sheets(const Arguments& arguments, SheetModel model);

[[nodiscard]] InputError in_terms_of_rows(const InputError& error, const Text& text,
                                          const Labels& labels);

/// Returns `solve()`. If that refuses an item, the error names its row.
template <class Solve>
auto naming_rows(const SheetFile& file, const Sheet& sheet, Solve solve) {
  try {
    return solve();
  } catch (const InputError& error) {
    throw in_terms_of_rows(error, file.text, sheet.labels);
  }
}

}  // namespace ration::cli
