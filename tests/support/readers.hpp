// Every parser that the project wrote, as the fuzzer and the replay of its finds drive it.
#pragma once

#include <map>
#include <string>

#include "formats/reader.hpp"

namespace ration::test {

/// Of a file called "in", with JSON as a table.
Content content_of(const std::string& bytes, Purpose purpose, std::string_view format = "");

/// Each may throw InputError, and nothing else.
const std::map<std::string, void (*)(const std::string& bytes)>& readers();

}  // namespace ration::test
