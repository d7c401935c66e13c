#pragma once

#include "rules/formulation.hpp"

namespace ration::rules {

/// For a problem with slots: leaves out plans that only swap the contents of slots that no rule
/// tells apart, and tells the search how to begin.
void arrange_slots(Formulation& formulation);

}  // namespace ration::rules
