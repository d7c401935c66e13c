#include "mip/neighbourhood_search.hpp"

#include <array>

#include "mip/branch_and_bound.hpp"

namespace ration::mip {
namespace {

// Measured on a city's capital plan under three budgets, and on OR-Library's sets of five budgets.
constexpr std::size_t kNodesEach = 50;
constexpr double kNodesToSetUp = 2;
constexpr double kFirstSize = 24;
constexpr double kLeastSize = 6;
constexpr Amount kTriesPerUnfocused = 3;
// The tries without a gain that halve its effort. Ties are where it helps and a tree does not.
constexpr double kLeastPatience = 10;
constexpr double kPatiencePerTie = 4;

}  // namespace

NeighbourhoodSearch::NeighbourhoodSearch(const Program& program, std::size_t decisions,
                                         std::span<const Between> ranges, const SafeBound& bound,
                                         const Tuning& tuning, LimitGuard& guard)
    : program_(program),
      decisions_(decisions),
      ranges_(ranges.begin(), ranges.end()),
      bound_(bound),
      tuning_{tuning.enumerates, kNodesEach},
      guard_(guard),
      size_(kFirstSize),
      patience_(kLeastPatience) {
  const Wide one_unit = bound.gap_to(0) - bound.gap_to(1);
  for (std::size_t variable = 0; variable < decisions; ++variable) {
    const Wide loss = bound.reduced_cost(variable);
    if (ranges[variable].min < ranges[variable].max && std::max(loss, -loss) < one_unit)
      patience_ += kPatiencePerTie;
  }
  for (std::size_t index = 0; index < program.constraints.size(); ++index)
    is_priced_.push_back(bound.multiplier(index) > 0);
}

double NeighbourhoodSearch::chance() {
  return static_cast<double>(random_.next() >> 11U) * 0x1p-53;
}

std::optional<std::size_t> NeighbourhoodSearch::pick_focus(const std::vector<Amount>& best) {
  std::optional<std::size_t> focus;
  double total = 0;
  for (std::size_t index = 0; index < program_.constraints.size(); ++index) {
    if (!is_priced_[index]) continue;
    Wide slack = program_.constraints[index].limit;
    for (const Term& term : program_.constraints[index].terms)
      slack -= Wide{term.coefficient} * best[term.index];
    const double loss = static_cast<double>(slack) * static_cast<double>(bound_.multiplier(index));
    if ((total += loss) * chance() < loss) focus = index;
  }
  return focus;
}

double NeighbourhoodSearch::distance_from(std::size_t focus, std::size_t variable) const {
  double distance = 0;
  for (const Term& term : program_.variables[variable].terms) {
    if (is_priced_[term.index]) distance += term.index == focus ? -1 : 1;
  }
  return distance;
}

std::vector<Between> NeighbourhoodSearch::pick_ranges(const std::vector<Amount>& best,
                                                      Amount target) {
  const auto gap = static_cast<double>(bound_.gap_to(target - 1));
  const std::optional<std::size_t> focus =
      random_.one_in(kTriesPerUnfocused) ? std::nullopt : pick_focus(best);
  // Those that can fall, and those that can only rise: an exchange needs some of each.
  std::array<std::vector<std::pair<double, std::size_t>>, 2> sides;
  std::vector<Between> ranges = ranges_;
  guard_.tick(16 * decisions_);
  for (std::size_t variable = 0; variable < decisions_; ++variable) {
    const auto [min, max] = ranges_[variable];
    const Amount now = best[variable];
    const auto reduced_cost = static_cast<double>(bound_.reduced_cost(variable));
    const bool is_at_better_end = now == (reduced_cost > 0 ? max : min);
    const double loss = (is_at_better_end ? 1 : -1) * std::abs(reduced_cost) / gap;
    ranges[variable] = {now, now};
    if (min == max || loss > 1) continue;
    const double distance = focus ? distance_from(*focus, variable) : 0;
    sides[now > min ? 0 : 1].emplace_back(chance() + loss + distance, variable);
  }
  if (sides[0].size() > sides[1].size()) std::swap(sides[0], sides[1]);
  auto left = static_cast<std::size_t>(size_);
  for (std::size_t side = 0; side < 2; ++side) {
    std::vector<std::pair<double, std::size_t>>& own = sides[side];
    const std::size_t count = std::min(own.size(), side == 0 ? left / 2 : left);
    std::nth_element(own.begin(), own.begin() + static_cast<std::ptrdiff_t>(count), own.end());
    for (const auto& [rank, variable] : std::span(own).first(count))
      ranges[variable] = ranges_[variable];
    left -= count;
  }
  size_ -= static_cast<double>(left);
  return ranges;
}

void NeighbourhoodSearch::improve(const std::vector<Amount>& best, std::size_t nodes,
                                  Cutoff& cutoff) {
  credit_ += static_cast<double>(nodes) * patience_ / (patience_ + failures_);
  while (credit_ > 0 && cutoff.target <= kMaxTotal && bound_.gap_to(cutoff.target) >= 0) {
    const Amount before = cutoff.target;
    const TreeSize tree =
        search_within(program_, pick_ranges(best, cutoff.target), cutoff, tuning_, guard_);
    const bool has_gained = cutoff.target > before;
    credit_ -= has_gained ? 0 : static_cast<double>(tree.nodes) + kNodesToSetUp;
    failures_ = has_gained ? 0 : failures_ + 1;
    size_ = std::max(tree.is_whole ? size_ * 1.05 + 0.5 : size_ * 0.9, kLeastSize);
  }
}

}  // namespace ration::mip
