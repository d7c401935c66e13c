#pragma once

#include <string>
#include <string_view>

namespace ration::stress {

struct JavaNames {
  std::string file_stem = "Main";   ///< The compiler wants the file named for its public class.
  std::string main_class = "Main";  ///< With its package, as `java` wants it.
};

[[nodiscard]] JavaNames find_java_names(std::string_view source);

}  // namespace ration::stress
