#include "platform/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>

#include "platform/control_groups.hpp"
#include "platform/system_files.hpp"

namespace ration {
namespace {

constexpr std::uint64_t kKibibyte = 1024;

// A machine may have more than a process of 32 bits can address.
std::size_t addressable(std::uint64_t bytes) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(bytes, SIZE_MAX));
}

std::size_t own_status_bytes(std::string_view label) {
  return addressable(number_after(read_system_file("/proc/self/status"), label).value_or(0) *
                     kKibibyte);
}

std::size_t left_of(std::size_t limit, std::size_t used) { return limit - std::min(limit, used); }

std::size_t free_on_machine() {
  if (const auto available = number_after(read_system_file("/proc/meminfo"), "MemAvailable:")) {
    return addressable(*available * kKibibyte);
  }
  return addressable(std::int64_t{sysconf(_SC_PHYS_PAGES)} / 2 * sysconf(_SC_PAGESIZE));
}

std::size_t free_under_ulimit(int resource, std::string_view usage_label) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  return left_of(addressable(limit.rlim_cur), own_status_bytes(usage_label));
}

}  // namespace

std::size_t free_memory_bytes() {
  return std::min({free_on_machine(), memory_left_in_groups(),
                   free_under_ulimit(RLIMIT_AS, "VmSize:"),
                   free_under_ulimit(RLIMIT_DATA, "VmData:")});
}

unsigned usable_cores() {
  auto cores = static_cast<std::size_t>(std::max(sysconf(_SC_NPROCESSORS_ONLN), 1L));
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
  return static_cast<unsigned>(std::min(cores, cores_in_groups()));
}

std::size_t resident_bytes() { return own_status_bytes("VmRSS:"); }

}  // namespace ration
