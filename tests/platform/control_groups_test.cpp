#include "platform/control_groups.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <map>

namespace ration::test {
namespace {

/// A made-up /proc and /sys. Returns the memory that is left, and the cores.
std::pair<std::size_t, std::size_t> allowed_by(const std::map<std::string, std::string>& files) {
  std::string root = testing::TempDir() + "groups-XXXXXX";
  EXPECT_NE(mkdtemp(root.data()), nullptr);
  for (const auto& [name, content] : files) {
    const std::filesystem::path path = root + name;
    create_directories(path.parent_path());
    std::ofstream(path) << content << '\n';
  }
  const std::pair allowed{memory_left_in_groups(root), cores_in_groups(root)};
  std::filesystem::remove_all(root);
  return allowed;
}

TEST(ControlGroups, WithoutAnyThereIsNoLimit) {
  EXPECT_EQ(allowed_by({}), std::pair(SIZE_MAX, SIZE_MAX));
}

TEST(ControlGroups, InVersion2TheTightestEnclosingGroupHolds) {
  EXPECT_EQ(allowed_by({{"/proc/self/cgroup", "0::/jobs/a:b/step"},
                        {"/proc/self/mountinfo", "30 20 0:26 / /cg rw shared:4 - cgroup2 none rw"},
                        {"/cg/jobs/memory.max", "9000"},
                        {"/cg/jobs/memory.current", "8000"},
                        {"/cg/jobs/memory.stat", "anon 5000\ninactive_file 2000\nactive_file 1000"},
                        {"/cg/jobs/cpu.max", "800000 100000"},
                        {"/cg/jobs/a:b/memory.max", "5000"},
                        {"/cg/jobs/a:b/cpu.max", "250000 100000"},
                        {"/cg/jobs/a:b/step/memory.max", "max"},
                        {"/cg/jobs/a:b/step/cpu.max", "max 100000"},
                        {"/cg/other/memory.max", "1"}}),
            std::pair(4000UL, 3UL));
}

TEST(ControlGroups, InVersion1EachControllerHasItsOwnGroups) {
  EXPECT_EQ(allowed_by({{"/proc/self/cgroup", "5:cpuset:/x\n4:memory:/a/b\n3:cpu,cpuacct:/c\n0::/"},
                        {"/proc/self/mountinfo",
                         "1 0 0:1 / /set rw - cgroup cgroup rw,cpuset\n"
                         "2 0 0:2 / /mem rw - cgroup cgroup rw,memory\n"
                         "3 0 0:3 / /cpu rw - cgroup cgroup rw,cpu,cpuacct"},
                        {"/mem/memory.limit_in_bytes", "9223372036854771712"},
                        {"/mem/a/memory.limit_in_bytes", "7000"},
                        {"/mem/a/memory.usage_in_bytes", "3000"},
                        {"/mem/a/memory.stat", "inactive_file 1\ntotal_inactive_file 500"},
                        {"/mem/a/b/memory.limit_in_bytes", "9223372036854771712"},
                        {"/cpu/cpu.cfs_quota_us", "-1"},
                        {"/cpu/cpu.cfs_period_us", "100000"},
                        {"/cpu/c/cpu.cfs_quota_us", "50000"},
                        {"/cpu/c/cpu.cfs_period_us", "100000"}}),
            std::pair(4500UL, 1UL));
}

TEST(ControlGroups, AContainerSeesItsOwnGroupAtTheTop) {
  EXPECT_EQ(allowed_by({{"/proc/self/cgroup", "4:memory:/docker/abc/job"},
                        {"/proc/self/mountinfo", "2 0 0:2 /docker/abc /mem ro - cgroup x memory"},
                        {"/mem/memory.limit_in_bytes", "7000"},
                        {"/mem/job/memory.limit_in_bytes", "6000"}}),
            std::pair(6000UL, SIZE_MAX));
}

}  // namespace
}  // namespace ration::test
