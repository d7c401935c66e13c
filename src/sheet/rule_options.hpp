#pragma once

#include "sheet/sheet.hpp"

namespace ration {

/// As typed.
struct RuleOptions {
  std::vector<std::string> take;
  std::vector<std::string> skip;
  std::vector<std::string> group_limits;  ///< GROUP=MIN:MAX
  std::optional<std::string> count;       ///< K or MIN:MAX

  [[nodiscard]] bool empty() const {
    return take.empty() && skip.empty() && group_limits.empty() && !count;
  }
};

/// Throws InputError.
void add_rules(const RuleOptions& options, Sheet& sheet);

}  // namespace ration
