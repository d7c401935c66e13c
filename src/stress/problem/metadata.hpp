// What ration needs of a problem folder's metadata.yaml.
#pragma once

#include <map>
#include <string>

#include "ration/amount.hpp"

namespace ration::stress {

struct Metadata {
  Amount milliseconds = 2000;
  Amount megabytes = 256;
  bool is_output_only = false;
  std::map<std::string, std::string> languages{};  ///< By a file's name.
};

/// The defaults if the folder has no such file. Throws InputError.
[[nodiscard]] Metadata read_metadata(const std::string& folder);

}  // namespace ration::stress
