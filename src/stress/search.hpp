// Goes through a schedule until an input fails, and keeps count of what passed.
#pragma once

#include "stress/schedule.hpp"
#include "stress/stress.hpp"

namespace ration::stress {

struct SearchResult {
  std::optional<Trial> failure{};
  std::size_t runs = 0;
  Coverage covered{};
  bool ran_slow_inputs = false;
  double quickest_seconds = 0;
  std::size_t refused = 0;  ///< By the validator.
  std::optional<Trial> first_refused{};
};

/// The opening is run whole, however long it takes. `on_run` gets the count of runs that passed.
[[nodiscard]] SearchResult search(const Schedule& schedule, const TrialRunner& runner,
                                  double seconds, const std::function<void(std::size_t)>& on_run);

}  // namespace ration::stress
