#include "sequence/bound_table.hpp"

namespace ration::sequence {

BoundTable::BoundTable(const Core& core, const Price& price, Amount budget, Watch& watch)
    : core_(core), price_(price), budget_(budget), rows_(watch, 1, 0), cells_(watch) {
  rows_.push_back(1);
  for (const CoreJob& job : core.jobs) {
    rows_.push_back(rows_.back() + job.most_count + 1 - job.least_count);
  }
  cells_.resize(rows_.back());
  for (std::size_t decided = core.jobs.size() + 1; decided-- > 0;) {
    std::size_t count = least_count(decided);
    for (std::size_t cell = rows_[decided]; cell < rows_[decided + 1]; ++cell, ++count) {
      watch.tick(4);
      cells_[cell] = decided == core.jobs.size() ? Prospect{} : work_out(decided, count);
    }
  }
}

Prospect BoundTable::work_out(std::size_t decided, std::size_t count) const {
  const CoreJob& job = core_.jobs[decided];
  const Prospect* skipping = prospect(decided + 1, count);
  const Prospect* after = prospect(decided + 1, count + 1);
  const Wide use = job.use(count + 1);
  if (after == nullptr || use + after->least_used > budget_) {
    return skipping != nullptr ? *skipping : Prospect{0, 0, 0, Prospect::kNone, 0};
  }
  const auto own = static_cast<Amount>(use);
  Prospect best{after->profit + price_.of_value(job.value) - price_.of_use(own),
                after->value + job.value,
                std::min<std::uint64_t>(after->used + own, std::uint64_t{1} << 63),
                after->most_value + job.value, after->least_used + own};
  if (skipping == nullptr) return best;
  const Amount most_value = std::max(best.most_value, skipping->most_value);
  const Amount least_used = std::min(best.least_used, skipping->least_used);
  if (skipping->profit >= best.profit) best = *skipping;
  best.most_value = most_value;
  best.least_used = least_used;
  return best;
}

void BoundTable::add_ending(std::size_t decided, std::size_t count,
                            std::vector<std::uint32_t>& positions) const {
  for (; decided < core_.jobs.size(); ++decided) {
    const Prospect* skipping = prospect(decided + 1, count);
    if (skipping != nullptr && skipping->profit == prospect(decided, count)->profit) continue;
    positions.push_back(core_.jobs[decided].position);
    ++count;
  }
}

}  // namespace ration::sequence
