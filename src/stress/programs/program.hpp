// From a source file to something that can be run.
#pragma once

#include <optional>

#include "platform/process/run.hpp"
#include "stress/programs/language.hpp"

namespace ration::stress {

struct BuildOrder {
  Source source;
  std::size_t heap_bytes;  ///< For a runtime that must be told.
  /// Nobody times it, so it is built quickly: testlib.h takes over twice as long with -O2.
  bool is_untimed = false;
  std::vector<std::string> include_folders{};
};

struct Program {
  Launch launch;
  std::string code{};  ///< The source's bytes; empty for a command.
  std::optional<std::string> compile_error{};
  std::string other_main{};  ///< Java's main class, if the judge would not find it.
};

/// Builds side by side, each in a folder of its own. Throws InputError, before any work, if a
/// source or a tool is missing.
[[nodiscard]] std::vector<Program> build_programs(const std::vector<BuildOrder>& orders,
                                                  Launcher& launcher, unsigned threads,
                                                  const Abandon& abandon);

struct JavaNames {
  std::string file_stem = "Main";   ///< The compiler wants the file named for its public class.
  std::string main_class = "Main";  ///< With its package, as `java` wants it.
};

[[nodiscard]] JavaNames find_java_names(std::string_view source);

}  // namespace ration::stress
