#include "platform/control_groups.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "platform/system_files.hpp"

namespace ration {
namespace {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t at = 0; at <= text.size(); at += parts.back().size() + 1) {
    parts.push_back(text.substr(at, text.find(separator, at) - at));
  }
  return parts;
}

bool lists(std::string_view controllers, std::string_view controller) {
  const std::vector<std::string_view> names = split(controllers, ',');
  return std::find(names.begin(), names.end(), controller) != names.end();
}

/// Lines are "ID:CONTROLLERS:PATH". Version 2 lists no controllers.
std::string_view own_group(std::string_view memberships, std::string_view controller) {
  for (const std::string_view line : split(memberships, '\n')) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (fields.size() < 3 || !lists(fields[1], controller)) continue;
    return line.substr(fields[0].size() + fields[1].size() + 2);
  }
  return "";
}

/// The folders of this process's group and of those around it, as far as they are mounted.
std::vector<std::string> folders_of(std::string_view controller, const std::string& root) {
  const std::string memberships = read_system_file(root + "/proc/self/cgroup");
  const std::string mounts = read_system_file(root + "/proc/self/mountinfo");
  std::vector<std::string> folders;
  for (const std::string_view line : split(mounts, '\n')) {
    if (line.find(" - cgroup") == std::string::npos) continue;
    // "ID PARENT DEVICE TOP PLACE ... - TYPE SOURCE OPTIONS". A container sees only its own TOP.
    const std::vector<std::string_view> fields = split(line, ' ');
    const bool is_version_2 = line.find(" - cgroup2 ") != std::string::npos;
    if (fields.size() < 5 || !(is_version_2 || lists(fields.back(), controller))) continue;
    const std::string_view top = fields[3] == "/" ? "" : fields[3];
    std::string_view group = own_group(memberships, is_version_2 ? "" : controller);
    group = group.starts_with(top) ? group.substr(top.size()) : "";
    for (; group.size() > 1 && group.front() == '/'; group = group.substr(0, group.rfind('/'))) {
      folders.push_back(std::string(root).append(fields[4]).append(group));
    }
    folders.push_back(std::string(root).append(fields[4]));
  }
  return folders;
}

}  // namespace

std::size_t memory_left_in_groups(const std::string& root) {
  // Version 1 writes nearly 2^63.
  constexpr std::size_t kNoLimit = std::min<std::uint64_t>(std::uint64_t{1} << 62, SIZE_MAX);
  std::size_t left = SIZE_MAX;
  for (const std::string& folder : folders_of("memory", root)) {
    const auto read = [&](const char* name) {
      return read_system_file(folder + "/memory." + name);
    };
    const auto old_limit = number_after(read("limit_in_bytes"));
    const std::size_t limit = old_limit ? *old_limit
                                        : std::min(number_after(read("max")).value_or(kNoLimit),
                                                   number_after(read("high")).value_or(kNoLimit));
    if (limit >= kNoLimit) continue;
    std::size_t used = number_after(read(old_limit ? "usage_in_bytes" : "current")).value_or(0);
    const std::string counts = '\n' + read("stat");
    for (const std::string cache : {"active_file ", "inactive_file "}) {
      const std::string label = (old_limit ? "\ntotal_" : "\n") + cache;
      used -= std::min(used, number_after(counts, label).value_or(0));
    }
    left = std::min(left, limit - std::min(limit, used));
  }
  return left;
}

std::size_t cores_in_groups(const std::string& root) {
  std::size_t cores = SIZE_MAX;
  for (const std::string& folder : folders_of("cpu", root)) {
    std::string share = read_system_file(folder + "/cpu.max");  // "QUOTA PERIOD".
    if (share.empty()) {
      share = read_system_file(folder + "/cpu.cfs_quota_us") + ' ';
      share += read_system_file(folder + "/cpu.cfs_period_us");
    }
    const std::size_t quota = number_after(share).value_or(0);
    const std::size_t period = number_after(share, " ").value_or(0);
    if (quota > 0 && period > 0) cores = std::min(cores, (quota - 1) / period + 1);
  }
  return cores;
}

}  // namespace ration
