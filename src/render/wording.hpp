// Notes, errors and conflicts, in the words of the interface that asked.
#pragma once

#include "service/answer.hpp"
#include "service/request.hpp"

namespace ration {

/// It refers to the request.
[[nodiscard]] Spelling spelling_for(const Request& request);

[[nodiscard]] std::vector<std::string> wording_of(const Notes& notes, const Spelling& spelling);

/// One line, with its place.
[[nodiscard]] std::string wording_of(const InputError& error, const Spelling& spelling);
/// What goes below that, behind a line feed: a rule with a caret. Mostly nothing.
[[nodiscard]] std::string excerpt_below(const InputError& error);

[[nodiscard]] std::string wording_of(const RuleUse& use, const Sheet& sheet,
                                     Interface interface = kCommandLine,
                                     const Spelling& spelling = {});

/// JSON has the command line's words for a conflict.
[[nodiscard]] std::vector<std::string> wording_of(const std::vector<Rule>& conflict,
                                                  const Sheet& sheet,
                                                  Interface interface = kCommandLine,
                                                  const Spelling& spelling = {});

}  // namespace ration
