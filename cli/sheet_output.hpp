// --output: the user's rows, with a column for the answer.
#pragma once

#include "sheet_input.hpp"

namespace ration::cli {

[[nodiscard]] Option output_option(const std::string& column);

/// Throws InputError for an --output that cannot be right, before any time is spent.
void vet_output(const Arguments& arguments);

/// Each does nothing without --output.
void write_output(const Arguments& arguments, const Text& text, const Sheet& sheet,
                  const PackResult& result);
void write_output(const Arguments& arguments, const Text& text, const Sheet& sheet,
                  const SequenceResult& result);

}  // namespace ration::cli
