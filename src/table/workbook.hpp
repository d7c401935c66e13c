#pragma once

#include "text/text.hpp"

namespace ration {

[[nodiscard]] bool looks_like_workbook(std::string_view bytes);

/// A sheet of an .xlsx file as comma-separated text, row for row. `sheet` is a name or a number
/// from 1; if it is empty, the first visible sheet with cells is read. Throws InputError.
[[nodiscard]] Text read_workbook(const std::string& name, std::string_view bytes,
                                 const std::string& sheet, Notes& notes);

}  // namespace ration
