#include "mip/neighbourhood_search.hpp"

#include <array>

#include "mip/depth_first_search.hpp"

namespace ration::mip {
namespace {

// Measured on a city's capital plan under three budgets, and on OR-Library's sets.
constexpr Work kWorkEach = 60'000;
constexpr double kFirstSize = 24;
constexpr double kLeastSize = 8;
constexpr Amount kTriesPerUnfocused = 3;
constexpr int kMostBlockersInARow = 3;
constexpr std::size_t kShortRowOneIn = 4;
constexpr std::size_t kLeastTermsInABlock = 10;
constexpr Amount kMostRowsInARegion = 3;

}  // namespace

NeighbourhoodSearch::NeighbourhoodSearch(const Program& program, SafeBound bound)
    : program_(program),
      bound_(std::move(bound)),
      size_(kFirstSize),
      size_in_a_region_(2 * kFirstSize) {
  for (std::uint32_t row = 0; row < program.constraints.size(); ++row) {
    const std::size_t length = program.rows[row].size();
    if (program.constraints[row].kind == RowKind::kRule && length >= kLeastTermsInABlock &&
        length * kShortRowOneIn <= program.variables.size())
      blocks_.push_back(row);
  }
}

std::optional<std::size_t> NeighbourhoodSearch::pick_focus() {
  std::optional<std::size_t> focus;
  double total = 0;
  for (std::size_t row = 0; row < sums_.size(); ++row) {
    const Wide multiplier = bound_.reduced_cost(best_.size() + row);
    if (multiplier == 0) continue;
    const auto [min, max] = program_.constraints[row].limits;
    const double loss = roughly((multiplier > 0 ? max : min) - sums_[row]) * roughly(multiplier);
    if ((total += loss) * random_.share() < loss) focus = row;
  }
  return focus;
}

double NeighbourhoodSearch::distance_from(std::size_t focus, std::size_t variable) const {
  double distance = 0;
  for (const Term& term : program_.columns[variable]) {
    if (bound_.reduced_cost(best_.size() + term.index) != 0)
      distance += term.index == focus ? -1 : 1;
  }
  return distance;
}

/// With one that can make room for it, in each short row that a step of it would break.
void NeighbourhoodSearch::set_free(std::size_t variable, int depth) {
  if (is_free_[variable]) return;
  is_free_[variable] = true;
  ++free_;
  if (depth == kMostBlockersInARow) return;
  for (const auto& [row, coefficient] : program_.columns[variable]) {
    const std::span<const Term> terms = program_.rows[row];
    const Wide sum = sums_[row] + (best_[variable] > 0 ? -coefficient : coefficient);
    const auto [min, max] = program_.constraints[row].limits;
    if ((min <= sum && sum <= max) || terms.size() * kShortRowOneIn > best_.size()) continue;
    const std::size_t first = random_.next() % terms.size();
    for (std::size_t at = 0; at < terms.size(); ++at) {
      const auto [other, own] = terms[(first + at) % terms.size()];
      const bool must_fall = (own > 0) == (sum > max);
      if (other == variable || best_[other] == (must_fall ? 0 : program_.variables[other].max))
        continue;
      set_free(other, depth + 1);
      break;
    }
  }
}

/// The variables of a few short rows, such as two or three slots. Empty if there are none.
std::vector<bool> NeighbourhoodSearch::pick_region() {
  std::vector<bool> is_inside;
  for (Amount rows = random_.between(2, kMostRowsInARegion); rows > 0 && !blocks_.empty(); --rows) {
    is_inside.resize(best_.size());
    for (const Term& term : program_.rows[blocks_[random_.next() % blocks_.size()]])
      is_inside[term.index] = true;
  }
  return is_inside;
}

void NeighbourhoodSearch::pick_free_variables(Amount target, const std::vector<bool>& region,
                                              double& wanted) {
  const double gap = roughly(bound_.gap_to(target)) + 1;
  const std::optional<std::size_t> focus =
      random_.one_in(kTriesPerUnfocused) ? std::nullopt : pick_focus();
  // Those that can fall, and those that can only rise: an exchange needs some of each.
  std::array<std::vector<std::pair<double, std::size_t>>, 2> sides;
  for (std::size_t index = 0; index < best_.size(); ++index) {
    const Variable& variable = program_.variables[index];
    const double reduced_cost = roughly(bound_.reduced_cost(index));
    const bool is_at_better_end = best_[index] == (reduced_cost > 0 ? variable.max : 0);
    const double loss = (is_at_better_end ? 1 : -1) * std::abs(reduced_cost) / gap;
    if (!variable.is_decision || loss > 1 || (!region.empty() && !region[index])) continue;
    const double distance = focus ? distance_from(*focus, index) : 0;
    sides[best_[index] > 0 ? 0 : 1].emplace_back(random_.share() + loss + distance, index);
  }
  const auto size = static_cast<std::size_t>(wanted);
  for (auto& side : sides) {
    const auto end = side.begin() + static_cast<std::ptrdiff_t>(std::min(size, side.size()));
    std::partial_sort(side.begin(), end, side.end());
  }
  is_free_.assign(best_.size(), false);
  free_ = 0;
  for (std::size_t at = 0; at < size && free_ < size; ++at) {
    for (const auto& side : sides) {
      if (at < side.size()) set_free(side[at].second, region.empty() ? 0 : kMostBlockersInARow - 1);
    }
  }
  wanted = std::min(wanted, static_cast<double>(2 * free_));
}

void NeighbourhoodSearch::improve(Point best, Work work, const SearchContext& context) {
  LimitGuard& guard = context.guard;
  const Work until_work = guard.work() + work;
  Domain domain(program_, guard);
  if (!domain.propagate()) return;
  best_ = std::move(best);
  Amount best_value = program_.value_of(best_);
  Cutoff cutoff = context.cutoff;
  cutoff.on_point = [&](std::span<const Amount> point, Amount value) {
    if (value >= best_value) best_.assign(point.begin(), point.end());
    best_value = std::max(best_value, value);
    context.cutoff.offer(point, value);
    return context.cutoff.target;
  };
  while (guard.work() < until_work && bound_.gap_to(cutoff.target) >= 0) {
    guard.tick(4 * program_.size());
    sums_.resize(program_.constraints.size());
    for (std::size_t row = 0; row < sums_.size(); ++row) sums_[row] = program_.sum_at(row, best_);
    const std::vector<bool> region = random_.one_in(2) ? pick_region() : std::vector<bool>();
    double& size = region.empty() ? size_ : size_in_a_region_;
    pick_free_variables(cutoff.target, region, size);
    const std::size_t start = domain.mark();
    for (std::size_t index = 0; index < best_.size(); ++index) {
      if (!is_free_[index] && program_.variables[index].is_decision)
        domain.narrow({index, {best_[index], best_[index]}});
    }
    const Work own_work = kWorkEach + 20 * program_.size();
    const bool is_whole =
        !domain.propagate() || search_within(domain, own_work, {cutoff, context.tuning, guard});
    domain.return_to(start);
    size = std::max(is_whole ? size * 1.05 + 0.5 : size * 0.9, kLeastSize);
  }
}

}  // namespace ration::mip
