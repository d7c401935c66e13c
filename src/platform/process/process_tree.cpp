#include "platform/process/process_tree.hpp"

#include <dirent.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

namespace ration {
namespace {

// Places in /proc/PID/stat, counted from the field after the program's name.
constexpr int kFirstTimeField = 11;
constexpr int kLastTimeField = 14;
constexpr int kResidentField = 21;

std::istringstream fields_of(const std::string& folder) {
  std::string line;
  std::getline(std::ifstream(folder + "/stat"), line, '\0');
  return std::istringstream(line.substr(line.rfind(')') + 1));
}

std::vector<std::string> thread_folders(pid_t process) {
  const std::string threads = "/proc/" + std::to_string(process) + "/task/";
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(threads.c_str()), closedir);
  std::vector<std::string> folders;
  while (const dirent* thread = folder ? readdir(folder.get()) : nullptr) {
    if (thread->d_name[0] != '.') folders.push_back(threads + thread->d_name);
  }
  return folders;
}

bool is_thread_runnable(const std::string& folder) {
  char state = 0;
  fields_of(folder) >> state;
  return state == 'R' || state == 'D';
}

Usage own_usage(pid_t process) {
  std::istringstream fields = fields_of("/proc/" + std::to_string(process));
  Usage usage;
  std::string field;
  for (int place = 0; place <= kResidentField && fields >> field; ++place) {
    if (place >= kFirstTimeField && place <= kLastTimeField) {
      usage.cpu_seconds += std::stod(field) / static_cast<double>(sysconf(_SC_CLK_TCK));
    }
    if (place == kResidentField) usage.resident_bytes = std::stoul(field) * sysconf(_SC_PAGESIZE);
  }
  const std::vector<std::string> threads = thread_folders(process);
  usage.is_runnable = std::any_of(threads.begin(), threads.end(), is_thread_runnable);
  return usage;
}

}  // namespace

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const std::string& thread : thread_folders(process)) {
    std::ifstream list(thread + "/children");
    for (pid_t child = 0; list >> child;) children.push_back(child);
  }
  return children;
}

Usage usage_of_tree(pid_t root) {
  Usage total = own_usage(root);
  for (const pid_t child : children_of(root)) {
    const Usage usage = usage_of_tree(child);
    total.cpu_seconds += usage.cpu_seconds;
    total.resident_bytes += usage.resident_bytes;
    total.is_runnable |= usage.is_runnable;
  }
  return total;
}

void adopt_orphans() {
#ifdef PR_SET_CHILD_SUBREAPER
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

}  // namespace ration
