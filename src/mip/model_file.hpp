// A model as other solvers read it. All digits are exact.
#pragma once

#include <string>

#include "mip/model.hpp"

namespace ration::mip {

struct FileLabels {
  std::vector<std::string> columns;  ///< Distinct; a letter, and then letters, digits or `_`.
  bool is_negated = false;           ///< The file minimises the opposite of the values,
  int objective_places = 0;          ///< which count in so many decimals.
};

/// CPLEX's LP format.
[[nodiscard]] std::string as_lp(const Model& model, const FileLabels& labels);

/// Free MPS, with an OBJSENSE section for a maximum.
[[nodiscard]] std::string as_mps(const Model& model, const FileLabels& labels);

}  // namespace ration::mip
