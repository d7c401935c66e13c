#pragma once

namespace ration::stress {

/// What an input is for. A search first goes through these in order.
enum class Stage {
  kSaved,
  kSample,
  kEdge,  ///< Numbers at their bounds, in a small input.
  kSmall,
  kGenerated,  ///< Of a size that only its generator knows.
  kSlow,       ///< Aimed at time. Its size is the point, so a time-limit on it is not shrunk.
  kLarge,
  kLargeEdge,
  kOnRequest,  ///< Not part of a search.
};

}  // namespace ration::stress
