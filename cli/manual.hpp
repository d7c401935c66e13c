// The help, and what a package installs beside the program, made from the table of options.
#pragma once

#include "command.hpp"

namespace ration::cli {

[[nodiscard]] std::string overview(std::span<const Command> commands);
[[nodiscard]] std::string help_for(const Command& command);
[[nodiscard]] std::string man_page(std::span<const Command> commands);

/// For bash, and for zsh after `bashcompinit`.
[[nodiscard]] std::string completion_script(std::span<const Command> commands);

}  // namespace ration::cli
