// The linear programming library Clp. Linking it slows the start of `ration answer` (the figures
// are in docs/benchmarks.md), so it is loaded when first needed, unless RATION_LINK_CLP is set.
#pragma once

#include <Clp_C_Interface.h>

namespace ration::mip {

struct Clp {
  decltype(&Clp_newModel) new_model;
  decltype(&Clp_deleteModel) delete_model;
  decltype(&Clp_setLogLevel) set_log_level;
  decltype(&Clp_scaling) set_scaling;
  decltype(&Clp_setPerturbation) set_perturbation;
  decltype(&Clp_setMaximumIterations) set_most_iterations;
  decltype(&Clp_loadProblem) load;
  decltype(&Clp_chgColumnLower) set_lower;
  decltype(&Clp_chgColumnUpper) set_upper;
  decltype(&Clp_dual) solve;
  decltype(&Clp_hitMaximumIterations) was_cut_short;
  decltype(&Clp_getColSolution) point;
  decltype(&Clp_getRowPrice) multipliers;
};

/// Throws std::runtime_error if it is not installed.
[[nodiscard]] const Clp& clp();

}  // namespace ration::mip
