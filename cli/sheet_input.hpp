// The input of `pack` and `sequence`, which `check` reads too.
#pragma once

#include "command.hpp"
#include "formats/sheet.hpp"

namespace ration::cli {

enum class SheetModel { kPack, kSequence };

[[nodiscard]] Options sheet_options();

[[nodiscard]] Sheet load_sheet(const Arguments& arguments, SheetModel model);

}  // namespace ration::cli
