#include "formats/sheet.hpp"

#include "formats/format.hpp"
#include "ration/error.hpp"

namespace ration {

void set_budget(Sheet& sheet, Decimal budget) {
  const auto amount = scaled(budget, sheet.labels.cost_places);
  if (!amount) {
    throw InputError({"--budget"},
                     formatted("{} passes the limit of 2^63 - 1 when written with the {} decimals "
                               "of the costs; round the costs",
                               to_shortest(budget), sheet.labels.cost_places));
  }
  sheet.problem.budget = *amount;
  sheet.labels.budget = budget;
}

SequenceProblem as_jobs(const PackProblem& problem) {
  SequenceProblem sequence{{}, problem.budget};
  sequence.jobs.reserve(problem.items.size());
  for (const Item& item : problem.items) sequence.jobs.push_back({item.value, item.cost});
  return sequence;
}

}  // namespace ration
