// Questions on an answer of pack that is at hand. Each function throws InputError.
#pragma once

#include "service/answer.hpp"
#include "service/request.hpp"

namespace ration {

/// By rising row.
[[nodiscard]] std::vector<Change> changes_between(const std::vector<Choice>& before,
                                                  const std::vector<Choice>& after);

/// What `why` says of a row, beside the proven plan `best`.
[[nodiscard]] WhatIf what_if(RulesProblem problem, std::size_t row, const RulesResult& best,
                             const Limits& limits);

/// The answer with the use of every rule; and with one of its listed plans, from 0, as its plan.
[[nodiscard]] PackAnswer with_plan(PackAnswer answer, std::optional<std::size_t> listed = {});

/// Answers `why` for any row, without solving for the best plan again.
class RowQuestions {
 public:
  /// `request` has the options that gave the proven answer `best`, which must outlive this.
  RowQuestions(Request& request, const PackAnswer& best);

  [[nodiscard]] WhatIf why(std::size_t row, const Limits& limits) const;
  /// By which `take` and `skip` would find the row; nothing if another has it too.
  [[nodiscard]] std::optional<std::string> own_name(std::size_t row) const;

  const Sheet sheet;  ///< Read again: where a row may be forced, amounts can need another scale.

 private:
  const PackAnswer& best_;
};

}  // namespace ration
