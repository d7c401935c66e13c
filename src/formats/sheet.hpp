// The rows of a pack or sequence problem, whatever file they came from.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/numbers.hpp"
#include "ration/pack.hpp"
#include "ration/sequence.hpp"

namespace ration {

/// What it takes to show a solver's plan in the user's own terms.
struct Labels {
  std::vector<std::string> names{};  ///< Empty if the file has none.
  int value_places = 0;
  int cost_places = 0;
  Decimal budget{};  ///< As given. The problem's is rounded down to `cost_places`, which is exact.
  std::string instance{};  ///< Its name, if the file holds many.
  std::vector<Rounded> rounded{};

  /// A row without a name goes by its number.
  [[nodiscard]] std::string name(std::size_t index) const {
    return index < names.size() && !names[index].empty() ? names[index] : std::to_string(index + 1);
  }
};

struct Sheet {
  PackProblem problem;
  Labels labels;
};

/// Sets the sheet's budget. Throws InputError if it overflows at the scale of the costs.
void set_budget(Sheet& sheet, Decimal budget);

[[nodiscard]] SequenceProblem as_jobs(const PackProblem& problem);

}  // namespace ration
