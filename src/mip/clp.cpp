#include "mip/clp.hpp"

#include <stdexcept>

#include "platform/machine.hpp"

namespace ration::mip {
namespace {

#ifdef RATION_LINK_CLP
#define RATION_CLP_FUNCTION(name) (&(name))
#else
void* find_in_clp(const char* name) {
  void* function = find_in_library("Clp", 1, name);
  if (function == nullptr) {
    throw std::runtime_error("these rules need the library Clp; install coinor-libclp1");
  }
  return function;
}
#define RATION_CLP_FUNCTION(name) reinterpret_cast<decltype(&(name))>(find_in_clp(#name))
#endif

}  // namespace

const Clp& clp() {
  static const Clp functions{RATION_CLP_FUNCTION(Clp_newModel),
                             RATION_CLP_FUNCTION(Clp_deleteModel),
                             RATION_CLP_FUNCTION(Clp_setLogLevel),
                             RATION_CLP_FUNCTION(Clp_scaling),
                             RATION_CLP_FUNCTION(Clp_setPerturbation),
                             RATION_CLP_FUNCTION(Clp_setMaximumIterations),
                             RATION_CLP_FUNCTION(Clp_loadProblem),
                             RATION_CLP_FUNCTION(Clp_chgColumnLower),
                             RATION_CLP_FUNCTION(Clp_chgColumnUpper),
                             RATION_CLP_FUNCTION(Clp_dual),
                             RATION_CLP_FUNCTION(Clp_hitMaximumIterations),
                             RATION_CLP_FUNCTION(Clp_getColSolution),
                             RATION_CLP_FUNCTION(Clp_getRowPrice)};
  return functions;
}

}  // namespace ration::mip
