// A command's options are in service/options.cpp.
#pragma once

#include "service/request.hpp"

namespace ration::cli {

enum class Exit { kAnswered = 0, kFaultFound = 1, kBadInput = 2, kStopped = 3 };

struct Command {
  std::string_view name;
  std::string_view summary;
  std::string_view examples;  ///< Each on a line of its own.
  Exit (*run)(Request& request);
};

/// Gives the request the options in `words`, which begin with its command. Returns false if they
/// ask for help. Throws InputError.
[[nodiscard]] bool parse(std::span<char*> words, Request& request);

Exit run_answer(Request& request);
Exit run_explain(Request& request);
Exit run_stress(Request& request);
Exit run_generate(Request& request);
Exit run_model(Request& request);
Exit run_check(Request& request);
Exit run_batch(Request& request);

}  // namespace ration::cli
