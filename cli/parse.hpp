#pragma once

#include "command.hpp"

namespace ration::cli {

/// Reads the words after the command's name. Prints the help and returns nothing if that was asked
/// for. Throws InputError.
[[nodiscard]] std::optional<Arguments> parse(const Command& command,
                                             std::vector<std::string> words);

}  // namespace ration::cli
