// Starts programs, and sees to it that none of them, or of their children, outlives its run.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <mutex>
#include <set>
#include <vector>

#include "platform/io/workspace.hpp"

namespace ration {

struct Launch {
  std::vector<std::string> command;
  std::string folder{};  ///< Where it runs; empty for the present one.
};

[[nodiscard]] bool is_on_path(std::string_view program);

struct Streams {
  int input;
  int output;
  int errors;
};

/// It takes charge of all children of this process, so have only one. Safe for many threads.
class Launcher {
 public:
  explicit Launcher(const Workspace& workspace);

  [[nodiscard]] const Workspace& workspace() const { return workspace_; }

  /// In a process group of its own. Throws InputError if it cannot be started.
  pid_t start(const Launch& launch, Streams streams);

  /// Kills the process and all that it left behind. Returns its wait status.
  int finish(pid_t process, rusage& usage);

 private:
  void kill_strays();

  const Workspace& workspace_;
  std::vector<std::string> environment_;
  std::mutex mutex_;
  std::set<pid_t> running_;
  std::set<pid_t> inherited_;  // Children from before an exec into this program are not its to end.
};

}  // namespace ration
