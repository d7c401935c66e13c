// What a package installs beside the program, made from the commands' own descriptions.
#pragma once

#include "command.hpp"

namespace ration::cli {

[[nodiscard]] std::string man_page(const std::vector<Command>& commands);

/// For bash, and for zsh after `bashcompinit`.
[[nodiscard]] std::string completion_script(const std::vector<Command>& commands);

}  // namespace ration::cli
