#include <filesystem>

#include "formats/readers.hpp"
#include "platform/io/files.hpp"
#include "support/errors.hpp"

namespace ration::test {
namespace {

TEST(FuzzCases, EachSeedIsReadAndEachFindIsReadOrRefused) {
  for (const auto& [name, read] : readers()) {
    for (const auto& file : std::filesystem::directory_iterator(RATION_CASES "/fuzz/" + name)) {
      try {
        read(read_file(file.path()));
      } catch (const InputError& error) {
        EXPECT_THAT(file.path().filename(), HasSubstr("find-")) << error.what();
      }
    }
  }
}

}  // namespace
}  // namespace ration::test
