// libFuzzer on the reader that the variable READER names. scripts/fuzz.sh runs each in turn.
#include <cstdint>
#include <cstdlib>

#include "formats/readers.hpp"
#include "ration/error.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* const name = std::getenv("READER");
  static auto* const read = ration::test::readers().at(name == nullptr ? "table" : name);
  try {
    read({bytes, bytes + size});
  } catch (const ration::InputError&) {
    return 0;
  }
  return 0;
}
