#pragma once

#include <functional>
#include <string>

namespace ration::cli {

/// Returns the text to print. An empty job says that there are no more.
using Job = std::function<std::string()>;

/// Runs the jobs that `next` hands out, one call at a time, on `threads` threads. Prints each text
/// as soon as all earlier ones are printed, and holds only a few at once. If a job or `next`
/// throws, that is thrown here, after the texts before it.
void print_in_order(unsigned threads, const std::function<Job()>& next);

}  // namespace ration::cli
