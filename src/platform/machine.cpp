#include "platform/machine.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>

namespace ration {
namespace {

constexpr std::size_t kKibibyte = 1024;

std::string read_system_file(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::array<char, 8192> bytes{};
  const ssize_t size = read(file, bytes.data(), bytes.size());
  close(file);
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::optional<std::size_t> number_after(const std::string& path, std::string_view label) {
  const std::string text = read_system_file(path);
  std::size_t at = text.find(label);
  if (at != std::string::npos) at = text.find_first_not_of(" \t", at + label.size());
  if (at == std::string::npos) return std::nullopt;
  std::size_t number = 0;
  const auto parsed = std::from_chars(text.data() + at, text.data() + text.size(), number);
  return parsed.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

std::size_t own_status_bytes(std::string_view label) {
  return number_after("/proc/self/status", label).value_or(0) * kKibibyte;
}

std::size_t left_of(std::size_t limit, std::size_t used) { return limit - std::min(limit, used); }

std::size_t free_on_machine() {
  if (const auto available = number_after("/proc/meminfo", "MemAvailable:")) {
    return *available * kKibibyte;
  }
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) / 2 * sysconf(_SC_PAGESIZE));
}

// A limit on any enclosing control group holds too.
std::size_t free_in_container() {
  std::size_t limit =
      number_after("/sys/fs/cgroup/memory/memory.limit_in_bytes", "").value_or(SIZE_MAX);
  const std::string groups = read_system_file("/proc/self/cgroup");
  const std::size_t at = groups.find("0::/");
  std::string group =
      at == std::string::npos ? "" : groups.substr(at + 3, groups.find('\n', at) - at - 3);
  while (true) {
    const auto own = number_after("/sys/fs/cgroup" + group + "/memory.max", "");
    limit = std::min(limit, own.value_or(SIZE_MAX));
    if (group.empty()) return left_of(limit, resident_bytes());
    group.resize(group.rfind('/'));
  }
}

std::size_t free_under_ulimit(int resource, std::string_view usage_label) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  return left_of(limit.rlim_cur, own_status_bytes(usage_label));
}

}  // namespace

std::size_t free_memory_bytes() {
  return std::min({free_on_machine(), free_in_container(), free_under_ulimit(RLIMIT_AS, "VmSize:"),
                   free_under_ulimit(RLIMIT_DATA, "VmData:")});
}

unsigned usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return static_cast<unsigned>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
}

std::size_t resident_bytes() { return own_status_bytes("VmRSS:"); }

void* find_in_library(const std::string& name, int version, const char* function) {
  for (const std::string& ending : {".so." + std::to_string(version), {".so"}, {".dylib"}}) {
    void* library = dlopen(std::string("lib").append(name).append(ending).c_str(), RTLD_LAZY);
    if (library != nullptr) return dlsym(library, function);
  }
  return nullptr;
}

}  // namespace ration
