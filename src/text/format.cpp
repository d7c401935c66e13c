#define FMT_HEADER_ONLY
#include "text/format.hpp"

#include <fmt/format.h>

#include "text/translation.hpp"

namespace ration {

std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
  return fmt::vformat(translated({pattern.data(), pattern.size()}), arguments);
}

}  // namespace ration
