// Most pieces of a large problem are so far above or below the going price that their fate is
// plain. A window is the others: those whose margin at that price is small. It is found in a few
// vector passes over rounded numbers, with nothing sorted or moved. A narrow window gives a
// selection, and so the width of a window that must hold the best one.
#include "pack/window.hpp"

#include <bit>
#include <limits>

#include "pack/core_search.hpp"
#include "pack/greedy.hpp"
#include "pack/margin_kernel.hpp"
#include "pack/pricing.hpp"

namespace ration::pack {
namespace {

constexpr std::size_t kLeastWindowedPieces = 129;
// On uncorrelated items, this narrow window is most often the last as well.
constexpr std::size_t kNarrowPieces = 26;
constexpr std::uint64_t kNarrowWork = 1000;
// In a huge problem the price is less exact, and a window that proved far too narrow is widened
// by steps, while that costs little beside a pass over all pieces.
constexpr std::size_t kPiecesPerNarrowPiece = 50'000;
constexpr std::size_t kWidening = 4;
constexpr std::size_t kPiecesPerWidening = 2000;
constexpr int kMostPriceSteps = 24;
constexpr int kMostWidthSteps = 6;
// Two conversions, a product and a difference each round by 2^-24 at most; this is twice their sum.
constexpr float kRoundingShare = 0x1p-21F;

class Window {
 public:
  Window(Knapsack knapsack, VectorTarget target, Watch& watch);

  /// A width within which about `count` pieces lie; nothing if most pieces tie within it.
  [[nodiscard]] std::optional<float> width_for(std::size_t count) const;

  /// Fixes just the pieces whose margin certainly exceeds `width`.
  [[nodiscard]] Part part(float width, Incumbent& incumbent) const;

  /// Close to the break piece's value per cost.
  [[nodiscard]] float price() const { return price_; }

 private:
  template <class Kernel, class... Arguments>
  double sum(Kernel kernel, Arguments... arguments) const;
  void find_price(double total_value, double total_cost);

  Knapsack knapsack_;
  MarginKernels kernels_;
  Watch& watch_;
  std::size_t padded_;
  Buffer<float> rounded_;  // The values, then the costs.
  float price_ = 0;
  float mean_value_ = 0;
};

Window::Window(Knapsack knapsack, VectorTarget target, Watch& watch)
    : knapsack_(knapsack),
      kernels_(margin_kernels(target)),
      watch_(watch),
      padded_((knapsack.pieces.size() / kMarginPadding + 1) * kMarginPadding),
      rounded_(watch, 2 * padded_) {
  float* values = rounded_.data();
  float* costs = values + padded_;
  const std::size_t count = knapsack.pieces.size();
  for_slices(count, watch, [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      values[begin] = static_cast<float>(knapsack.pieces[begin].value);
      costs[begin] = static_cast<float>(knapsack.pieces[begin].cost);
    }
  });
  std::fill(costs + count, costs + padded_, 0.0F);
  std::fill(values + count, values + padded_, 0.0F);
  // With the values in the place of the costs, and no price, the same pass adds them up.
  const double total_value = kernels_.cost_above(values, values, padded_, 0);
  std::fill(values + count, values + padded_, std::numeric_limits<float>::lowest());
  mean_value_ = static_cast<float>(total_value / static_cast<double>(count));
  find_price(total_value, sum(kernels_.cost_above, 0.0F));
}

template <class Kernel, class... Arguments>
double Window::sum(Kernel kernel, Arguments... arguments) const {
  double total = 0;
  for_slices(padded_, watch_, [&](std::size_t begin, std::size_t end) {
    total += kernel(&rounded_[begin], &rounded_[padded_ + begin], end - begin, arguments...);
  });
  return total;
}

// Regula falsi on the cost above a price, with the Illinois rule against a stuck end.
void Window::find_price(double total_value, double total_cost) {
  const auto budget = static_cast<double>(knapsack_.budget);
  if (total_cost <= budget) return;
  // Within a piece of the budget, or within what sums of floats can tell.
  const double tolerance =
      total_cost * std::max(1 / static_cast<double>(knapsack_.pieces.size()), 0x1p-20);
  struct End {
    double price;
    double excess;
  };
  End low{0, total_cost - budget};
  End high{total_value / budget, -budget};  // At that price the whole budget buys all the value.
  price_ = static_cast<float>(total_value / total_cost);
  const End* moved_last = nullptr;
  for (int step = 0; step < kMostPriceSteps; ++step) {
    const double excess = sum(kernels_.cost_above, price_) - budget;
    if (std::abs(excess) <= tolerance) return;
    End& moved = excess > 0 ? low : high;
    if (&moved == moved_last) (excess > 0 ? high : low).excess /= 2;
    moved = {price_, excess};
    moved_last = &moved;
    const auto next = static_cast<float>(low.price + (high.price - low.price) * low.excess /
                                                         (low.excess - high.excess));
    if (next <= low.price || next >= high.price) return;
    price_ = next;
  }
}

std::optional<float> Window::width_for(std::size_t count) const {
  const auto wanted = static_cast<double>(count);
  const auto pieces = static_cast<double>(knapsack_.pieces.size());
  double width = mean_value_ * wanted / pieces;
  for (int step = 0; step < kMostWidthSteps; ++step) {
    const double within = sum(kernels_.count_within, price_,
                              static_cast<float>(width + mean_value_ * kRoundingShare));
    if (within >= 0.8 * wanted && within <= 1.4 * wanted) return static_cast<float>(width);
    if (step + 1 == kMostWidthSteps && within <= std::max(4 * wanted, pieces / 8))
      return static_cast<float>(width);
    width *= wanted / std::max(within, wanted / 8);
  }
  return std::nullopt;
}

Part Window::part(float width, Incumbent& incumbent) const {
  const float* values = rounded_.data();
  const float* costs = values + padded_;
  return {knapsack_, incumbent, watch_,
          [=, price = price_](std::size_t position, const Piece& /*piece*/) {
            const float charge = price * costs[position];
            const float margin = values[position] - charge;
            const float safe_width = width + (values[position] + charge) * kRoundingShare;
            return Fixing{std::abs(margin) <= safe_width,
                          std::bit_cast<std::uint32_t>(safe_width - margin) >> 31 != 0};
          }};
}

}  // namespace

bool solve_in_windows(Knapsack knapsack, Incumbent& incumbent, VectorTarget target, Watch& watch,
                      const Solver& solve, bool forced) {
  const std::size_t size = knapsack.pieces.size();
  if (size < (forced ? 1 : kLeastWindowedPieces)) return false;
  const Window window(knapsack, target, watch);
  std::size_t count = std::min(kNarrowPieces, size / 3 + 1) + size / kPiecesPerNarrowPiece;
  std::optional<float> width = window.width_for(count);
  if (!width) return false;
  for (std::uint64_t work = kNarrowWork;;
       work *= kWidening, count *= kWidening, *width *= kWidening) {
    Part narrow = window.part(*width, incumbent);
    if (!narrow.is_feasible()) return false;
    // The pieces that are too dear for the narrow part count too: a wider one may have room for
    // them.
    const Pricing pricing(narrow.free_pieces(), watch, window.price());
    if (!pricing.has_price(window.price())) return false;  // It would disagree with the fixing.
    incumbent.tighten(capped_sum(narrow.fixed_value(), std::max<Amount>(pricing.bound(), 0)));
    const Amount narrow_bound = narrow.solve(
        [&](Knapsack part, Incumbent& own) { search_core_alone(part, own, watch, work); });
    if (incumbent.is_proven()) return true;

    const Wide room = pricing.room_above(incumbent.target() - narrow.fixed_value());
    const auto needed = static_cast<float>(pricing.in_value(room) * 1.001);
    if (needed <= *width && narrow_bound < incumbent.target()) {
      incumbent.prove();
      return true;
    }
    if (needed > kWidening * kWidening * *width && count * kPiecesPerWidening < size) continue;
    incumbent.tighten(window.part(needed, incumbent).solve(solve));
    return true;
  }
}

void search_core_alone(Knapsack knapsack, Incumbent& incumbent, Watch& watch, std::uint64_t work) {
  RatioOrder order(knapsack, watch);
  if (!start_greedily(order, incumbent, Unobserved{}))
    CoreSearch(order, incumbent, watch).run(work, Unobserved{});
}

}  // namespace ration::pack
