#pragma once

#include <array>

#include "number/decimal.hpp"
#include "ration/pack.hpp"

namespace ration {

enum class JobValues { kUncorrelated, kWeak, kStrong, kEqual, kInverse, kRepeated, kFlat, kFree };

struct SequenceKind {
  std::string_view name;
  std::string_view about;
  JobValues values;
  Decimal percent{20};  ///< The budget, as a share of what all jobs would use.
};

inline constexpr std::array kSequenceKinds{
    SequenceKind{"uncorrelated", "values drawn apart from costs", JobValues::kUncorrelated},
    SequenceKind{"weak", "values within a tenth of the range of their costs", JobValues::kWeak},
    SequenceKind{"strong", "values a tenth of the range above their costs", JobValues::kStrong},
    SequenceKind{"equal", "values equal to costs", JobValues::kEqual},
    SequenceKind{"inverse", "costs a tenth of the range above their values", JobValues::kInverse},
    SequenceKind{"repeated", "copies of just ten jobs", JobValues::kRepeated},
    SequenceKind{"flat", "values that hardly differ", JobValues::kFlat},
    SequenceKind{"free", "a third of the jobs cost nothing", JobValues::kFree},
    SequenceKind{"scarce", "as strong, with a budget near nothing", JobValues::kStrong, {1, 4}},
    SequenceKind{
        "ample", "as strong, with a budget near everything", JobValues::kStrong, {999, 1}}};

/// The jobs as items. Costs are drawn from 1 to `range`.
[[nodiscard]] PackProblem generate_jobs(JobValues values, std::size_t size, Amount range,
                                        Decimal percent, std::uint64_t seed);

}  // namespace ration
