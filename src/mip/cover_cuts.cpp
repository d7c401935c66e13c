#include "mip/cover_cuts.hpp"

namespace ration::mip {
namespace {

/// A binary variable, turned so that taking it adds to the sum.
struct Weight {
  std::uint32_t variable;
  Amount size;
  double absence;  // From 0, where the point takes it wholly, to 1.
  bool is_turned;
};

/// Brings a minimal cover to the front, and gives its length; 0 if there is none.
std::size_t find_cover(std::vector<Weight>& weights, Wide room) {
  std::ranges::stable_sort(
      weights, {}, [](const Weight& own) { return own.absence / static_cast<double>(own.size); });
  std::size_t length = 0;
  for (; room >= 0 && length < weights.size(); ++length) room -= weights[length].size;
  if (room >= 0) return 0;
  std::ranges::stable_sort(std::span(weights).first(length), {},
                           [](const Weight& own) { return std::pair(own.absence, -own.size); });
  for (std::size_t at = length; at-- > 0;) {
    if (room + weights[at].size >= 0) continue;
    room += weights[at].size;
    std::swap(weights[at], weights[--length]);
  }
  return length;
}

}  // namespace

std::optional<Cut> cover_cut(const FractionalPoint& point, std::size_t row, int sign) {
  const Domain& domain = point.domain;
  std::vector<Weight> weights;
  for (const auto& [variable, coefficient] : domain.program().rows[row]) {
    if (domain.width(variable) != 1) continue;
    const bool is_turned = sign * coefficient < 0;
    const double above = point.amounts[variable] - static_cast<double>(domain[variable].min);
    const double absence = std::min(1.0, std::max(0.0, is_turned ? above : 1 - above));
    weights.push_back({variable, std::abs(coefficient), absence, is_turned});
  }
  const std::size_t length =
      find_cover(weights, sign > 0 ? domain.limits(row).max - domain.reach(row).min
                                   : domain.reach(row).max - domain.limits(row).min);
  if (length == 0) return std::nullopt;
  std::ranges::stable_sort(std::span(weights).first(length), std::greater{}, &Weight::size);
  std::vector<Wide> heaviest;
  for (const Weight& own : std::span(weights).first(length))
    heaviest.push_back(own.size + (heaviest.empty() ? 0 : heaviest.back()));
  Cut cut{{}, static_cast<Amount>(length) - 1};
  for (std::size_t at = 0; at < weights.size(); ++at) {
    const auto& [variable, size, absence, is_turned] = weights[at];
    const Amount count =
        at < length ? 1 : std::ranges::upper_bound(heaviest, size) - heaviest.begin();
    if (count == 0) continue;
    cut.terms.push_back({variable, is_turned ? -count : count});
    cut.limit +=
        is_turned ? -Wide{count} * domain[variable].max : Wide{count} * domain[variable].min;
  }
  return cut;
}

}  // namespace ration::mip
