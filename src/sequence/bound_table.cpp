#include "sequence/bound_table.hpp"

#include "core/exact.hpp"
#include "core/turn.hpp"

namespace ration::sequence {

BoundTable::BoundTable(const Core& core, const Multiplier& multiplier, Amount budget,
                       std::size_t stairs, LimitGuard& guard)
    : core_(core),
      multiplier_(multiplier),
      budget_(budget),
      rows_(guard, 1, 0),
      cells_(guard),
      stairs_(guard) {
  const Turn turn(guard, "completion bounds");
  rows_.push_back(1);
  // The cells grow as the square of the jobs. Too many for a size are too many for `resize`.
  for (const CoreJob& job : core.jobs) {
    rows_.push_back(
        capped_size(std::uint64_t{rows_.back()} + job.most_count + 1 - job.least_count));
  }
  cells_.resize(rows_.back());
  stairs_per_cell_ = std::clamp<std::size_t>(stairs / cells_.size(), 1, kMostStairs);
  stairs_.resize(cells_.size() * stairs_per_cell_);
  guard.count_states(cells_.size());
  for (std::size_t decided = core.jobs.size() + 1; decided-- > 0;) {
    std::size_t count = least_count(decided);
    for (std::size_t cell = rows_[decided]; cell < rows_[decided + 1]; ++cell, ++count) {
      guard.tick(4);
      cells_[cell] =
          work_out(decided, count, {&stairs_[cell * stairs_per_cell_], stairs_per_cell_});
    }
  }
}

Completion BoundTable::work_out(std::size_t decided, std::size_t count,
                                std::span<Stair> stairs) const {
  if (decided == core_.jobs.size()) {
    std::fill(stairs.begin(), stairs.end(), Stair{0, 0});
    return {0, 0, 0};
  }
  const CoreJob& job = core_.jobs[decided];
  const Completion* skipping = completion(decided + 1, count);
  const Completion* after = completion(decided + 1, count + 1);
  const Wide use = job.use(count + 1);
  if (after == nullptr || use + reach(*after).front().least_used > budget_) {
    if (skipping == nullptr) return {0, kOutOfReach, 0};
    std::copy_n(reach(*skipping).begin(), stairs.size(), stairs.begin());
    return *skipping;
  }
  const auto own = static_cast<Amount>(use);
  join(skipping != nullptr ? reach(*skipping) : Staircase(), reach(*after), own, job.value, budget_,
       stairs);
  const Completion taking{after->profit + multiplier_.of_value(job.value) - multiplier_.of_use(own),
                          after->value + job.value,
                          std::min<std::uint64_t>(after->used + own, std::uint64_t{1} << 63)};
  return skipping != nullptr && skipping->profit >= taking.profit ? *skipping : taking;
}

void BoundTable::add_completion(std::size_t decided, std::size_t count,
                                std::vector<std::uint32_t>& positions) const {
  for (; decided < core_.jobs.size(); ++decided) {
    const Completion* skipping = completion(decided + 1, count);
    if (skipping != nullptr && skipping->profit == completion(decided, count)->profit) continue;
    positions.push_back(core_.jobs[decided].position);
    ++count;
  }
}

}  // namespace ration::sequence
