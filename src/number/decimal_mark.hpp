// "1,250" is one number in Seoul and another in Berlin. A file is read by one convention, which
// any number that can be read only one way gives away.
#pragma once

#include "number/quantity.hpp"

namespace ration {

struct BothReadings {
  explicit BothReadings(std::string_view text)
      : point(read_quantity(text, DecimalMark::kPoint).reading),
        comma(read_quantity(text, DecimalMark::kComma).reading) {}

  [[nodiscard]] bool agree() const { return point == comma; }
  [[nodiscard]] std::optional<DecimalMark> only_mark() const;
  /// " could be 1250 or 1.25".
  [[nodiscard]] std::string doubt() const;

  Reading point;
  Reading comma;
};

/// What a file's numbers show of its convention.
struct MarkEvidence {
  std::optional<DecimalMark> shown;
  bool has_bare_point = false;

  /// Returns whether the text is a different number by each convention.
  bool add(std::string_view text);
};

/// Why `text` is no exact number, as the rest of a sentence about it.
[[nodiscard]] std::string objection_to_number(std::string_view text, DecimalMark mark);

}  // namespace ration
