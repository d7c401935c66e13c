// Reads a result back from its JSON, for `check`. A file that is not a result is an InputError; one
// that cannot be a result of this problem is a Mismatch.
#pragma once

#include "network/route_file.hpp"
#include "ration/check.hpp"
#include "sheet/sheet.hpp"

namespace ration {

struct Mismatch {
  Fault fault;
};

[[nodiscard]] PackResult read_pack_result(const Text& text, const Labels& labels);

[[nodiscard]] RulesResult read_rules_result(const Text& text, const Labels& labels);

/// A start, finish or budget used that the file leaves out is worked out from the order.
[[nodiscard]] SequenceResult read_sequence_result(const Text& text, const SequenceProblem& problem,
                                                  const Labels& labels);

[[nodiscard]] RouteResult read_route_result(const Text& text, const RouteLabels& labels);

}  // namespace ration
