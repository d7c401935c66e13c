#include "sequence/bound_table.hpp"

#include <algorithm>
#include <cmath>

namespace ration::sequence {
namespace {

constexpr std::size_t kLeastBlockRows = 32;

}  // namespace

BoundTable::BoundTable(const Lineup& lineup, double price, Watch& watch)
    : lineup_(lineup),
      watch_(watch),
      block_rows_(
          std::max(kLeastBlockRows, static_cast<std::size_t>(std::sqrt(lineup.jobs.size())))),
      width_(lineup.most + 1),
      block_ends_(watch),
      block_(watch) {
  // At a higher price the budget alone would be worth more than all jobs.
  const Wide ceiling =
      (Wide{lineup.total_value} << kFractionBits) / std::max<Amount>(lineup.budget, 1);
  price_ = std::min(ceiling, static_cast<Wide>(std::min(price, 0x1p62) *
                                               static_cast<double>(Amount{1} << kFractionBits)));

  const std::size_t jobs = lineup.jobs.size();
  block_ends_.resize((jobs + block_rows_ - 1) / block_rows_ * width_);
  Buffer<Wide> row(watch, width_, 0);
  for (std::size_t position = jobs; position-- > 0;) {
    if (position + 1 == jobs || (position + 1) % block_rows_ == 0) {
      std::copy(row.begin(), row.end(), &block_ends_[position / block_rows_ * width_]);
    }
    step_back(position, 0, std::min(position, lineup.most), row.data(), row.data());
  }
  overall_profit_ = row[0];
}

void BoundTable::reach(std::size_t position, std::size_t low, std::size_t high) {
  if (position % block_rows_ != 0) return;
  const std::size_t rows = std::min(block_rows_, lineup_.jobs.size() - position);
  const std::size_t top = std::min(high + rows, lineup_.most);
  if (position == 0 && block_start_ == 0) return;  // Every pass begins with the same block.
  block_start_ = position;
  block_low_ = low;
  block_width_ = top - low + 1;
  block_.resize(rows * block_width_);
  std::copy_n(&block_ends_[position / block_rows_ * width_ + low], block_width_,
              &block_[(rows - 1) * block_width_]);
  for (std::size_t row = rows - 1; row > 0; --row) {
    step_back(position + row, low, std::min(high + row, top), &block_[row * block_width_],
              &block_[(row - 1) * block_width_]);
  }
}

void BoundTable::step_back(std::size_t position, std::size_t low, std::size_t high,
                           const Wide* after, Wide* before) {
  const Candidate& job = lineup_.jobs[position];
  watch_.tick(high - low + 1);
  // The job can be the k-th chosen only if k times its cost is within the budget.
  const std::size_t last_rank =
      job.cost == 0 ? lineup_.most
                    : std::min(lineup_.most, static_cast<std::size_t>(lineup_.budget / job.cost));
  const std::size_t takers = std::clamp(last_rank, low, high + 1) - low;
  if (takers > 0) {
    const Wide charge = price_ * job.cost;
    Wide profit = (Wide{job.value} << kFractionBits) - charge * low;
    for (std::size_t i = 0; i < takers; ++i) {
      profit -= charge;
      before[i] = std::max(after[i], profit + after[i + 1]);
    }
  }
  if (before != after) std::copy(after + takers, after + (high - low + 1), before + takers);
}

}  // namespace ration::sequence
