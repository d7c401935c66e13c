#include "platform/io/workspace.hpp"

#include <unistd.h>

#include <filesystem>

#include "platform/io/files.hpp"
#include "ration/error.hpp"

namespace ration {

Workspace::Workspace() {
  const std::string_view named = environment("TMPDIR");
  const std::filesystem::path parent = named.empty() ? "/tmp" : named;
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
