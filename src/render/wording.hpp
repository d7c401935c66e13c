// Notes, errors and conflicts, in the words of the interface that asked.
#pragma once

#include "service/request.hpp"
#include "sheet/sheet.hpp"

namespace ration {

/// It refers to the request.
[[nodiscard]] Spelling spelling_for(const Request& request);

[[nodiscard]] std::vector<std::string> wording_of(const Notes& notes, const Spelling& spelling);

/// With its place.
[[nodiscard]] std::string wording_of(const InputError& error, const Spelling& spelling);

/// JSON has the command line's words for a conflict.
[[nodiscard]] std::vector<std::string> wording_of(const std::vector<Rule>& conflict,
                                                  const Sheet& sheet,
                                                  Interface interface = kCommandLine,
                                                  const Spelling& spelling = {});

}  // namespace ration
