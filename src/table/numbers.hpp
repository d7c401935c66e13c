// "1,250" is one number in Seoul and another in Berlin. A file is read by one convention, which
// any number that can be read only one way gives away.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "number/scaling.hpp"
#include "text/text.hpp"

namespace ration {

/// The cells of a column of numbers, as views into the text.
struct NumberColumn {
  std::string title;
  std::string option;  ///< How the user can pick another column.
  std::vector<std::string_view> cells{};
};

/// Nothing if no cell depends on the convention. Throws InputError if it cannot be told.
[[nodiscard]] std::optional<DecimalMark> find_decimal_mark(const Text& text,
                                                           std::span<const NumberColumn> columns,
                                                           char separator);

/// Scales all cells to the finest decimal among them. Throws InputError at a bad cell.
[[nodiscard]] ScaledColumn read_column(const Text& text, const NumberColumn& column,
                                       DecimalMark mark);

/// As above, but where that scale would overflow or not fit, it rounds to the finest that does.
/// Whole numbers are never rounded.
[[nodiscard]] ScaledColumn read_column(const Text& text, const NumberColumn& column,
                                       DecimalMark mark, Rounding rounding, const Fits& fits);

/// Reads an option's number that goes with a file of this convention. Throws InputError.
[[nodiscard]] Decimal read_option_number(const std::string& option, std::string_view typed,
                                         std::optional<DecimalMark> file_mark);

/// Such as 512M or 1.5G, in powers of 1024. Throws InputError.
[[nodiscard]] std::size_t read_size(const std::string& option, std::string_view typed);

}  // namespace ration
