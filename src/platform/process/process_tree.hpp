// What Linux tells about running processes. Elsewhere these find nothing: a run is then judged when
// it ends or meets the wall clock, and only its process group is killed.
#pragma once

#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace ration {

struct Usage {
  double cpu_seconds = 0;
  std::size_t resident_bytes = 0;
  bool is_runnable = false;  ///< Some thread runs, or waits only for a processor or the disk.
};

[[nodiscard]] std::vector<pid_t> children_of(pid_t process);

/// Of a process and all its descendants.
[[nodiscard]] Usage usage_of_tree(pid_t root);

/// Makes this process the parent of any descendant whose own parent ends.
void adopt_orphans();

}  // namespace ration
