#pragma once

#include "rules/copies.hpp"
#include "rules/shortlist.hpp"

namespace ration::rules {

/// Settles any problem whose copies are all limited.
void search_generally(const RulesProblem& problem, const Copies& copies, bool enumerates,
                      Shortlist& shortlist, Watch& watch);

}  // namespace ration::rules
