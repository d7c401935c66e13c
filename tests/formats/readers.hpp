// Every parser that the project wrote, as the fuzzer and the replay of its finds drive it.
#pragma once

#include <map>
#include <string>

namespace ration::test {

/// Each may throw InputError, and nothing else.
const std::map<std::string, void (*)(const std::string& bytes)>& readers();

}  // namespace ration::test
