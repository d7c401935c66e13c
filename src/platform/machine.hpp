// What the operating system says about memory and cores.
#pragma once

#include <cstddef>

namespace ration {

/// The bytes that this process can still take: the least of the machine's free memory, its
/// container's allowance and its `ulimit`.
[[nodiscard]] std::size_t free_memory_bytes();

/// The bytes that this process holds now; 0 where the system does not say.
[[nodiscard]] std::size_t resident_bytes();

/// The cores that this process may run on, or as many as its container's quota is worth.
[[nodiscard]] unsigned usable_cores();

}  // namespace ration
