#include "platform/io/shared_library.hpp"

#include <dlfcn.h>

namespace ration {

void* find_in_library(const std::string& name, int version, const char* function) {
  for (const std::string& ending : {".so." + std::to_string(version), {".so"}, {".dylib"}}) {
    void* library = dlopen(std::string("lib").append(name).append(ending).c_str(), RTLD_LAZY);
    if (library != nullptr) return dlsym(library, function);
  }
  return nullptr;
}

}  // namespace ration
