// Every file that ration writes goes through here, so that none destroys what it should not.
#pragma once

#include <string>
#include <string_view>

namespace ration {

/// Replaces the file whole, or leaves it as it was. Links stay links; a device, a pipe or an open
/// stream is written to. Throws InputError, also for a read-only file.
void write_file(const std::string& path, std::string_view bytes);

/// Throws what `write_file` would, as far as that can be told without writing.
void require_writable(const std::string& path);

/// Whether writing to `output` would change the regular file `other`, which is `-` for standard
/// input. They need not exist yet.
[[nodiscard]] bool would_overwrite(const std::string& output, const std::string& other);

}  // namespace ration
