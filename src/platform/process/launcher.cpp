#include "platform/process/launcher.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <sstream>

#include "platform/io/files.hpp"
#include "platform/process/process_tree.hpp"
#include "ration/error.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only some systems declare it.

namespace ration {
namespace {

// Judges give a deep stack, and a recursion over 250,000 cells needs it.
constexpr rlim_t kStackBytes = rlim_t{256} << 20;

void set_soft_limit(int resource, rlim_t wanted) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

std::vector<char*> as_c_strings(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

bool is_on_path(std::string_view program) {
  std::istringstream folders{std::string(environment("PATH"))};
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (access((std::filesystem::path(folder) / program).c_str(), X_OK) == 0) return true;
  }
  return false;
}

Launcher::Launcher(const Workspace& workspace) : workspace_(workspace) {
  for (const pid_t child : children_of(getpid())) inherited_.insert(child);
  adopt_orphans();
  std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no exit status could be had.
  set_soft_limit(RLIMIT_CORE, 0);
  set_soft_limit(RLIMIT_STACK, kStackBytes);
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("TMPDIR=")) environment_.emplace_back(*variable);
  }
  environment_.push_back("TMPDIR=" +
                         workspace.folder());  // What a killed compiler leaves goes too.
}

pid_t Launcher::start(const Launch& launch, Streams streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, streams.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, streams.output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, streams.errors, STDERR_FILENO);
  if (!launch.folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, launch.folder.c_str());
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> command = launch.command;
  const std::lock_guard lock(mutex_);
  pid_t process = 0;
  const int error = posix_spawnp(&process, command.front().c_str(), &actions, &attributes,
                                 as_c_strings(command).data(), as_c_strings(environment_).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    errno = error;
    const std::string cause =
        error == ENOENT ? "it was not found; install it, or check the name" : last_system_error();
    throw InputError({command.front()}, "cannot run it: " + cause);
  }
  running_.insert(process);
  return process;
}

int Launcher::finish(pid_t process, rusage& usage) {
  kill(-process, SIGKILL);
  kill(process, SIGKILL);  // It may have left its group.
  siginfo_t ignored{};
  while (waitid(P_PID, process, &ignored, WEXITED | WNOWAIT) != 0 && errno == EINTR) {
  }
  // Once reaped, its number may go to another run, so that waits for the lock.
  const std::lock_guard lock(mutex_);
  int status = 0;
  wait4(process, &status, 0, &usage);
  running_.erase(process);
  kill_strays();
  return status;
}

// Each one that dies hands its own children to this process, for the next round.
void Launcher::kill_strays() {
  for (bool found = true; found;) {
    found = false;
    for (const pid_t child : children_of(getpid())) {
      if (running_.contains(child) || running_.contains(getpgid(child)) ||
          inherited_.contains(child))
        continue;
      if (kill(child, SIGKILL) != 0) continue;
      waitpid(child, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace ration
