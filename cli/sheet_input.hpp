// The input of `pack` and `sequence`, which `check` reads too.
#pragma once

#include "command.hpp"
#include "formats/sheet.hpp"

namespace ration::cli {

enum class SheetModel { kPack, kSequence };

[[nodiscard]] Options sheet_options();

[[nodiscard]] Option sheet_format_option();

/// More than one only for a file of many instances, without --instance.
[[nodiscard]] std::vector<Sheet> load_sheets(const Arguments& arguments, SheetModel model);

/// Throws InputError if there are several.
[[nodiscard]] Sheet load_sheet(const Arguments& arguments, SheetModel model);

}  // namespace ration::cli
