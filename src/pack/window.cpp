// The core problem (Balas and Zemel, 1980), chosen by reduced cost. Most pieces of a large problem
// are so far above or below the break piece's efficiency that they can be fixed. A window is the
// others: those whose reduced cost at that multiplier is small. It is found in a few vector passes
// over rounded numbers, with nothing sorted or moved. A narrow window gives a selection, and so the
// width of a window that must hold the best one.
#include "pack/window.hpp"

#include <bit>
#include <limits>

#include "pack/core_search.hpp"
#include "pack/greedy.hpp"
#include "pack/lagrangian_bound.hpp"
#include "pack/reduced_cost_kernel.hpp"

namespace ration::pack {
namespace {

constexpr std::size_t kLeastWindowedPieces = 129;
// On uncorrelated items, this narrow window is most often the last as well.
constexpr std::size_t kNarrowPieces = 26;
constexpr std::uint64_t kNarrowWork = 1000;
// In a huge problem the multiplier is less exact, and a window that proved far too narrow is
// widened by steps, while that costs little beside a pass over all pieces.
constexpr std::size_t kPiecesPerNarrowPiece = 50'000;
constexpr std::size_t kWidening = 4;
constexpr std::size_t kPiecesPerWidening = 2000;
constexpr int kMostMultiplierSteps = 24;
constexpr int kMostWidthSteps = 6;
// Two conversions, a product and a difference each round by 2^-24 at most; this is twice their sum.
constexpr float kRoundingShare = 0x1p-21F;

class Window {
 public:
  Window(Knapsack knapsack, VectorTarget target, LimitGuard& guard);

  /// A width within which about `count` pieces lie; nothing if most pieces tie within it.
  [[nodiscard]] std::optional<float> width_for(std::size_t count) const;

  /// Fixes just the pieces whose reduced cost certainly exceeds `width`.
  [[nodiscard]] Subproblem subproblem(float width, Incumbent& incumbent) const;

  /// Close to the break piece's value per cost.
  [[nodiscard]] float multiplier() const { return multiplier_; }

 private:
  template <class Kernel, class... Arguments>
  double sum(Kernel kernel, Arguments... arguments) const;
  void find_multiplier(double total_value, double total_cost);

  Knapsack knapsack_;
  ReducedCostKernels kernels_;
  LimitGuard& guard_;
  std::size_t padded_;
  Buffer<float> rounded_;  // The values, then the costs.
  float multiplier_ = 0;
  float mean_value_ = 0;
};

Window::Window(Knapsack knapsack, VectorTarget target, LimitGuard& guard)
    : knapsack_(knapsack),
      kernels_(reduced_cost_kernels(target)),
      guard_(guard),
      padded_((knapsack.pieces.size() / kKernelPadding + 1) * kKernelPadding),
      rounded_(guard, 2 * padded_) {
  float* values = rounded_.data();
  float* costs = values + padded_;
  const std::size_t count = knapsack.pieces.size();
  for_slices(count, guard, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      values[begin] = static_cast<float>(knapsack.pieces[begin].value);
      costs[begin] = static_cast<float>(knapsack.pieces[begin].cost);
    }
  });
  std::fill(costs + count, costs + padded_, 0.0F);
  std::fill(values + count, values + padded_, 0.0F);
  // With the values in the place of the costs, and a multiplier of 0, the same pass adds them up.
  const double total_value = kernels_.cost_above(values, values, padded_, 0);
  std::fill(values + count, values + padded_, std::numeric_limits<float>::lowest());
  mean_value_ = static_cast<float>(total_value / static_cast<double>(count));
  find_multiplier(total_value, sum(kernels_.cost_above, 0.0F));
}

template <class Kernel, class... Arguments>
double Window::sum(Kernel kernel, Arguments... arguments) const {
  double total = 0;
  for_slices(padded_, guard_, [&](std::size_t begin, std::size_t end) {
    total += kernel(&rounded_[begin], &rounded_[padded_ + begin], end - begin, arguments...);
  });
  return total;
}

// Regula falsi on the cost above a multiplier, with the Illinois rule against a stuck end.
void Window::find_multiplier(double total_value, double total_cost) {
  const auto budget = static_cast<double>(knapsack_.budget);
  if (total_cost <= budget) return;
  // Within a piece of the budget, or within what sums of floats can tell.
  const double tolerance =
      total_cost * std::max(1 / static_cast<double>(knapsack_.pieces.size()), 0x1p-20);
  struct End {
    double multiplier;
    double excess;
  };
  End low{0, total_cost - budget};
  End high{total_value / budget, -budget};  // There the budget buys all the value.
  multiplier_ = static_cast<float>(total_value / total_cost);
  const End* moved_last = nullptr;
  for (int step = 0; step < kMostMultiplierSteps; ++step) {
    const double excess = sum(kernels_.cost_above, multiplier_) - budget;
    if (std::abs(excess) <= tolerance) return;
    End& moved = excess > 0 ? low : high;
    if (&moved == moved_last) (excess > 0 ? high : low).excess /= 2;
    moved = {multiplier_, excess};
    moved_last = &moved;
    const auto next =
        static_cast<float>(low.multiplier + (high.multiplier - low.multiplier) * low.excess /
                                                (low.excess - high.excess));
    if (next <= low.multiplier || next >= high.multiplier) return;
    multiplier_ = next;
  }
}

std::optional<float> Window::width_for(std::size_t count) const {
  const auto wanted = static_cast<double>(count);
  const auto pieces = static_cast<double>(knapsack_.pieces.size());
  double width = mean_value_ * wanted / pieces;
  for (int step = 0; step < kMostWidthSteps; ++step) {
    const double within = sum(kernels_.count_within, multiplier_,
                              static_cast<float>(width + mean_value_ * kRoundingShare));
    if (within >= 0.8 * wanted && within <= 1.4 * wanted) return static_cast<float>(width);
    if (step + 1 == kMostWidthSteps && within <= std::max(4 * wanted, pieces / 8))
      return static_cast<float>(width);
    width *= wanted / std::max(within, wanted / 8);
  }
  return std::nullopt;
}

Subproblem Window::subproblem(float width, Incumbent& incumbent) const {
  const float* values = rounded_.data();
  const float* costs = values + padded_;
  return {knapsack_, incumbent, guard_,
          [=, multiplier = multiplier_](std::size_t position, const Piece& /*piece*/) {
            const float charge = multiplier * costs[position];
            const float reduced_cost = values[position] - charge;
            const float safe_width = width + (values[position] + charge) * kRoundingShare;
            return Fixing{std::abs(reduced_cost) <= safe_width,
                          std::bit_cast<std::uint32_t>(safe_width - reduced_cost) >> 31 != 0};
          }};
}

}  // namespace

bool solve_in_windows(Knapsack knapsack, Incumbent& incumbent, VectorTarget target,
                      LimitGuard& guard, const Solver& solve, bool forced) {
  const std::size_t size = knapsack.pieces.size();
  if (size < (forced ? 1 : kLeastWindowedPieces)) return false;
  const Window window(knapsack, target, guard);
  std::size_t count = std::min(kNarrowPieces, size / 3 + 1) + size / kPiecesPerNarrowPiece;
  std::optional<float> width = window.width_for(count);
  if (!width) return false;
  for (std::uint64_t work = kNarrowWork;;
       work *= kWidening, count *= kWidening, *width *= kWidening) {
    Subproblem narrow = window.subproblem(*width, incumbent);
    if (!narrow.is_feasible()) return false;
    // The pieces that are too dear for the narrow window count too: a wider one may fit them.
    const LagrangianBound lagrangian(narrow.free_pieces(), guard, window.multiplier());
    if (!lagrangian.has_multiplier(window.multiplier()))
      return false;  // It would disagree with the fixing.
    incumbent.tighten(capped_sum(narrow.fixed_value(), std::max<Amount>(lagrangian.bound(), 0)));
    const Amount narrow_bound = narrow.solve([&](Knapsack subproblem, Incumbent& own) {
      search_core_alone(subproblem, own, guard, work);
    });
    if (incumbent.is_proven()) return true;

    const Wide gap = lagrangian.gap_to(incumbent.target() - narrow.fixed_value());
    const auto needed = static_cast<float>(lagrangian.in_value(gap) * 1.001);
    if (needed <= *width && narrow_bound < incumbent.target()) {
      incumbent.prove();
      return true;
    }
    if (needed > kWidening * kWidening * *width && count * kPiecesPerWidening < size) continue;
    incumbent.tighten(window.subproblem(needed, incumbent).solve(solve));
    return true;
  }
}

void search_core_alone(Knapsack knapsack, Incumbent& incumbent, LimitGuard& guard,
                       std::uint64_t work) {
  RatioOrder order(knapsack, guard);
  if (!start_greedily(order, incumbent, Unobserved{}))
    CoreSearch(order, incumbent, guard).run(work, Unobserved{});
}

}  // namespace ration::pack
