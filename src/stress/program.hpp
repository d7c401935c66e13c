// From a source file or a command to something that can be run.
#pragma once

#include <optional>

#include "learn/texts/texts.hpp"
#include "platform/process/run.hpp"

namespace ration::stress {

/// What a slower language gets on top of a puzzle's time.
struct Allowance {
  double factor = 1;
  double extra_seconds = 0;
};

struct Program {
  Launch launch;
  Allowance allowance{};
  std::optional<std::string> compile_error{};
  std::vector<std::string> notes{};
};

/// By the file's ending. Throws InputError if that is unknown, or the compiler is missing.
[[nodiscard]] Program build_program(const std::string& source, std::size_t memory_bytes,
                                    Launcher& launcher, const std::function<bool()>& abandon,
                                    const Texts& say);

/// The allowance goes by the name of the command.
[[nodiscard]] Program command_program(std::vector<std::string> command);

struct JavaNames {
  std::string file_stem = "Main";   ///< The compiler wants the file named for its public class.
  std::string main_class = "Main";  ///< With its package, as `java` wants it.
};

[[nodiscard]] JavaNames find_java_names(std::string_view source);

}  // namespace ration::stress
