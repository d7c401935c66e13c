// The steps that any shrinking is made of, the boldest first.
#pragma once

#include <algorithm>
#include <vector>

#include "ration/amount.hpp"

namespace ration::stress {

struct Span {
  Amount from;
  Amount count;

  [[nodiscard]] bool contains(Amount place) const { return place >= from && place - from < count; }
};

/// As much of the run as the sequence has.
template <class Sequence>
void cut_out(Sequence& sequence, Span run) {
  const Amount size = std::ssize(sequence);
  sequence.erase(sequence.begin() + std::min(run.from, size),
                 sequence.begin() + std::min(run.from + run.count, size));
}

/// The whole, its halves, its quarters and so on (delta debugging; Zeller and Hildebrandt, 2002).
/// Of a long sequence, only some of the short runs.
[[nodiscard]] std::vector<Span> runs_to_cut(Amount size);

/// A few simpler numbers. Repeating it ends soon, at a round number if not at the least.
[[nodiscard]] std::vector<Amount> nearer_to_zero(Amount number);

}  // namespace ration::stress
