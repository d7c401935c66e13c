#include "platform/process/workspace.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "platform/io/files.hpp"
#include "ration/error.hpp"

namespace ration {

Workspace::Workspace() {
  const char* named = std::getenv("TMPDIR");
  const std::filesystem::path parent = named != nullptr && *named != '\0' ? named : "/tmp";
  folder_ = std::filesystem::absolute(parent / "ration-XXXXXX");
  if (mkdtemp(folder_.data()) == nullptr) {
    throw InputError({parent}, "cannot make a temporary folder here: " + last_system_error());
  }
}

Workspace::~Workspace() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace ration
