// Reads what options were given. Each returns nothing for an absent option, and throws InputError.
#pragma once

#include <cstddef>

#include "command.hpp"
#include "number/decimal.hpp"
#include "ration/amount.hpp"
#include "table/json_table.hpp"

namespace ration::cli {

/// A whole number that is not negative.
[[nodiscard]] std::optional<Amount> amount_option(const Arguments& arguments,
                                                  const std::string& name);

[[nodiscard]] std::optional<double> seconds_option(const Arguments& arguments,
                                                   const std::string& name);

/// Such as 512M or 1.5G, in powers of 1024.
[[nodiscard]] std::optional<std::size_t> bytes_option(const Arguments& arguments,
                                                      const std::string& name);

/// One of `choices`.
[[nodiscard]] std::optional<std::string> choice_option(const Arguments& arguments,
                                                       const std::string& name,
                                                       const std::vector<std::string>& choices);

/// The text of the file that the argument `name` gives; standard input if it is absent or `-`.
[[nodiscard]] Text text_option(const Arguments& arguments, const std::string& name);

/// The same, but a workbook or JSON comes as its table.
[[nodiscard]] TableFile table_option(const Arguments& arguments, const std::string& name);

/// Throws InputError if one of `names` was given, saying that it goes with `proper_place`.
void refuse_options(const Arguments& arguments, const std::vector<std::string>& names,
                    const std::string& proper_place);

/// Throws InputError if the option `output` names the same file as one of `inputs`.
void protect_inputs(const Arguments& arguments, const std::string& output,
                    const std::vector<std::string>& inputs);

void tell_notes(const Notes& notes);

[[nodiscard]] std::optional<DecimalMark> decimal_option(const Arguments& arguments);

[[nodiscard]] Option encoding_option();

/// For a command that reads tables.
[[nodiscard]] Options reading_options();

}  // namespace ration::cli
