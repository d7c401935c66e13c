// The code of each method, as a learner would write it. It has no comments, so both languages
// share it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ration::explain {

struct ListedLine {
  std::string_view text;
  std::string_view step;  ///< A frame that names this step marks the line. It may be empty.
};

struct Listing {
  /// In `source`, a line may end with "  @" and the name of its step.
  std::string_view source;
  /// A whole Python program, as opposed to an outline with helpers left undefined.
  bool is_runnable;

  [[nodiscard]] std::vector<ListedLine> lines() const;
  [[nodiscard]] std::string text() const;
};

extern const Listing kDungeonTextbookListing;
extern const Listing kDungeonFastListing;
extern const Listing kRainTextbookListing;
extern const Listing kRainFastListing;
extern const Listing kCrammingTextbookListing;
extern const Listing kCrammingFastListing;

}  // namespace ration::explain
