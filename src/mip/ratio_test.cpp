#include "mip/ratio_test.hpp"

#include <algorithm>

namespace ration::mip {
namespace {

// Most steps end within so many breakpoints, which are picked one by one.
constexpr std::size_t kPickedFirst = 3;
constexpr std::size_t kFewBreakpoints = 8;
// A smaller pivot gives way to one that is far larger, if that is among those passed.
constexpr double kSmallPivot = 1e-5;
constexpr double kFarLarger = 1e3;

bool comes_first(const Breakpoint& one, const Breakpoint& other) {
  return one.ratio < other.ratio || (one.ratio == other.ratio && one.quantity < other.quantity);
}

/// Moves the breakpoints that are passed to the front, in linear time, and counts them.
std::size_t pass(std::span<Breakpoint> all, double left) {
  auto first = all.begin();
  auto last = all.end();
  for (std::size_t picked = 0; first != last; ++picked) {
    if (picked < kPickedFirst || last - first <= std::ptrdiff_t{kFewBreakpoints}) {
      std::iter_swap(first, std::min_element(first, last, comes_first));
      if (first->relief >= left) break;
      left -= (first++)->relief;
      continue;
    }
    const auto [low, high] = std::minmax(*first, *(last - 1), comes_first);
    const Breakpoint middle = std::clamp(first[(last - first) / 2], low, high, comes_first);
    const auto split = std::partition(
        first, last, [&](const Breakpoint& own) { return !comes_first(middle, own); });
    double relief = 0;
    for (auto own = first; own != split; ++own) relief += own->relief;
    if (relief >= left) {
      last = split;
    } else {
      left -= relief;
      first = split;
    }
  }
  return static_cast<std::size_t>(first - all.begin());
}

}  // namespace

std::optional<DualStep> find_dual_step(std::span<Breakpoint> breakpoints, double infeasibility,
                                       double tolerance) {
  std::size_t flips = pass(breakpoints, infeasibility - tolerance);
  if (flips == breakpoints.size()) return std::nullopt;
  if (const double pivot = breakpoints[flips].pivot; pivot < kSmallPivot) {
    const std::span passed = breakpoints.first(flips);
    std::sort(passed.begin(), passed.end(), comes_first);
    const auto larger = std::find_if(passed.rbegin(), passed.rend(), [&](const Breakpoint& own) {
      return own.pivot > kFarLarger * pivot && own.ratio > 0;
    });
    if (larger != passed.rend()) flips = static_cast<std::size_t>(passed.rend() - larger) - 1;
  }
  const double length = breakpoints[flips].ratio;
  double fall = length * infeasibility;
  for (const Breakpoint& own : breakpoints.first(flips)) fall -= (length - own.ratio) * own.relief;
  return DualStep{flips, fall};
}

}  // namespace ration::mip
