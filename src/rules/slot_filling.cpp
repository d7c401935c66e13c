#include "rules/slot_filling.hpp"

#include <numeric>

#include "mip/search.hpp"

namespace ration::rules {
namespace {

constexpr Work kWorkPerSlot = 200'000;
constexpr Work kWorkToSetUp = 10'000;
constexpr double kGreatestValue = 1e4;
// The small items are better kept for the last gaps.
constexpr double kBonusForSize = 0.2;
constexpr double kMostCorrection = 0.2;

}  // namespace

SlotFilling::SlotFilling(const ContainerProblem& problem, LimitGuard& guard)
    : problem_(problem), guard_(guard), weights_(problem.items(), 1e-6) {
  for (std::size_t dimension = 0; dimension < problem.sizes.size(); ++dimension) {
    Wide room = 1;
    for (const ContainerKind& kind : problem.kinds)
      room = std::max(room, kind.limits[dimension].max);
    for (std::size_t item = 0; item < weights_.size(); ++item) {
      const double share = roughly(std::abs(problem.sizes[dimension][item])) / roughly(room);
      weights_[item] += share * (1 + kBonusForSize * share);
    }
  }
}

std::optional<Packing> SlotFilling::pack(std::vector<Amount> copies, std::span<const Amount> uses) {
  const std::size_t dimensions = problem_.sizes.size();
  guard_.tick(kWorkToSetUp + 4 * copies.size() * (dimensions + 1));
  // What the slots still to come can hold, less what is still to be placed.
  std::vector<mip::Interval> spare(dimensions, {0, 0});
  const auto add_slots = [&](const ContainerKind& kind, Amount count) {
    for (std::size_t at = 0; at < dimensions; ++at)
      spare[at] = {spare[at].min + count * kind.limits[at].min,
                   spare[at].max + count * kind.limits[at].max};
  };
  const auto add_copies = [&](std::size_t item, Amount count) {
    for (std::size_t at = 0; at < dimensions; ++at) {
      const Wide size = Wide{count} * problem_.sizes[at][item];
      spare[at] = {spare[at].min - size, spare[at].max - size};
    }
  };
  for (std::size_t kind = 0; kind < uses.size(); ++kind)
    add_slots(problem_.kinds[kind], uses[kind]);
  for (std::size_t item = 0; item < copies.size(); ++item) add_copies(item, copies[item]);
  const double heaviest = std::ranges::max(weights_);
  std::vector<Amount> values;
  for (double& weight : weights_)
    values.push_back(1 + static_cast<Amount>((weight /= heaviest) * kGreatestValue));

  Packing packing(problem_.slots());
  bool is_stuck = false;
  for (std::size_t at = 0; at < uses.size(); ++at) {
    ContainerKind kind = problem_.kinds[at];
    for (Amount used = 0; used < uses[at] && !is_stuck; ++used) {
      add_slots(kind, -1);
      for (std::size_t item = 0; item < copies.size(); ++item)
        kind.most_copies[item] = std::min(kind.most_copies[item], copies[item]);
      mip::Model model = problem_.loads_of(kind, values);
      for (std::size_t own = 0; own < dimensions; ++own) {
        model.rows[own].min = std::max(kind.limits[own].min, -spare[own].max);
        model.rows[own].max = std::min(kind.limits[own].max, -spare[own].min);
      }
      mip::Attempt load = mip::attempt(model, {.most_work = kWorkPerSlot}, guard_);
      is_stuck = load.best.empty();
      if (is_stuck) break;
      for (const auto& [item, count] : load.best.front().entries) {
        copies[item] -= count;
        add_copies(item, -count);
      }
      packing[kind.slots[static_cast<std::size_t>(used)]] = std::move(load.best.front().entries);
    }
  }
  if (!is_stuck && std::ranges::max(copies) == 0) return packing;
  for (std::size_t item = 0; item < copies.size(); ++item) {
    if (copies[item] > 0) weights_[item] *= 1 + kMostCorrection * random_.share();
  }
  return std::nullopt;
}

}  // namespace ration::rules
