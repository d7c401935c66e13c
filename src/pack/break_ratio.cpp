// Selection by sampling (Floyd and Rivest, 1975), with weights. A sample, or a histogram of few
// pieces, gives two ratios that very likely enclose the break. One pass adds up the pieces above
// them and collects the few between, and a quickselect finishes on those.
#include "pack/break_ratio.hpp"

#include <cmath>
#include <limits>

#include "pack/screening_kernel.hpp"

namespace ration::pack {
namespace {

constexpr std::size_t kLeastSampledPieces = 400;
constexpr double kStandardErrors = 2.5;
constexpr double kHighest = std::numeric_limits<double>::max();

/// Spreads `turn` over 0 to `range` - 1, so that no period of the input keeps meeting it.
std::size_t scattered(std::uint64_t turn, std::size_t range) {
  return static_cast<std::size_t>((turn * 0x9E3779B9U & UINT32_MAX) * range >> 32);
}

[[gnu::hot]] Band sample_band(std::span<const Item> pieces, double budget, Buffer<Weighted>& sample,
                              LimitGuard& guard) {
  const auto count = static_cast<double>(pieces.size());
  const auto stride = static_cast<std::size_t>(std::sqrt(count) / 4);
  const std::size_t drawn = pieces.size() / stride;
  sample.resize(2 * drawn);  // Each quantile uses up a copy.
  double total = 0;
  for (std::size_t at = 0; at < drawn; ++at) {
    const Item& piece = pieces[at * stride + scattered(at, stride)];
    sample[at] = sample[drawn + at] = {ratio_of(piece), static_cast<double>(piece.cost)};
    total += sample[at].weight;
  }
  const auto size = static_cast<double>(drawn);
  const double share = std::min(budget * size / (count * total), 1.0);
  // The variance is that of evenly spread costs.
  const double error = kStandardErrors * std::sqrt((share * (1.33 - share) + 0.02) / size);
  const auto quantile = [&](std::size_t copy, double part) {
    return weighted_quantile({&sample[copy * drawn], drawn}, part * total, 0, guard);
  };
  return {quantile(0, share + error), share > error ? quantile(1, share - error) : kHighest};
}

/// Of a histogram of the costs, with a bin for each quarter of a doubling of the ratio.
[[gnu::hot]] Band break_bin(std::span<const Item> pieces, double budget) {
  constexpr int kFinerBits = std::numeric_limits<double>::digits - 3;
  constexpr std::ptrdiff_t kBins = 64;
  const auto bin_of = [](const Item& piece) {
    return static_cast<std::ptrdiff_t>(std::bit_cast<std::int64_t>(ratio_of(piece)) >> kFinerBits);
  };
  const std::ptrdiff_t lowest =
      median_of(bin_of(pieces.front()), bin_of(pieces[pieces.size() / 2]), bin_of(pieces.back())) -
      kBins / 2;
  std::array<double, kBins> costs{};
  for (const Item& piece : pieces) {
    costs[std::clamp<std::ptrdiff_t>(bin_of(piece) - lowest, 0, kBins - 1)] +=
        static_cast<double>(piece.cost);
  }
  std::ptrdiff_t bin = kBins - 1;
  for (; bin > 0 && costs[bin] <= budget; --bin) budget -= costs[bin];
  const auto start_of = [&](std::int64_t at) {
    return std::bit_cast<double>((lowest + at) << kFinerBits);
  };
  return {bin > 0 ? start_of(bin) : 0, bin < kBins - 1 ? start_of(bin + 1) : kHighest};
}

struct Tally {
  Wide above = 0;
  Wide reached = 0;
};

/// Collects the pieces in the band, but not those at its low end, of which there may be very many.
[[gnu::hot]] Tally collect(std::span<const Item> pieces, const Band band, VectorTarget target,
                           Buffer<Weighted>& entries, LimitGuard& guard) {
  RatioKernel* const screen = screening_kernels(target).by_ratio;
  Tally tally;
  Block<double> ratios;
  entries.clear();
  for_each_block(pieces, guard, [&](std::span<const Item> block, std::size_t /*first*/) {
    const RatioScreening found = screen(block, band, ratios);
    tally = {tally.above + found.cost_above, tally.reached + found.cost_reached};
    entries.reserve(entries.size() + std::popcount(found.within));
    Weighted* out = entries.end();
    for_each_bit(found.within, 0, [&](std::size_t at) {
      *out++ = {ratios[at], static_cast<double>(block[at].cost)};
    });
    entries.resize(out - entries.data());
  });
  return tally;
}

}  // namespace

[[gnu::hot]] double weighted_quantile(std::span<Weighted> entries, double room, double otherwise,
                                      LimitGuard& guard) {
  for (std::uint64_t round = 1; !entries.empty(); ++round) {
    guard.tick(entries.size() / 2);
    const double pivot = median_of(entries[scattered(round, entries.size())].key,
                                   entries.front().key, entries.back().key);
    double above = 0;
    for (const auto& [key, weight] : entries) above += only_if(key > pivot, weight);
    std::size_t kept = 0;
    if (above > room) {
      otherwise = pivot;  // Should the sums round differently next time.
      for (const Weighted entry : entries) {
        entries[kept] = entry;
        kept += entry.key > pivot ? 1 : 0;
      }
    } else {
      double reached = 0;
      for (const Weighted entry : entries) {
        entries[kept] = entry;
        kept += entry.key < pivot ? 1 : 0;
        reached += only_if(entry.key >= pivot, entry.weight);
      }
      if (reached > room) return pivot;
      room -= reached;
    }
    entries = entries.first(kept);
  }
  return otherwise;
}

[[gnu::hot]] double find_break_ratio(Knapsack knapsack, VectorTarget target, LimitGuard& guard) {
  const auto [pieces, budget] = knapsack;
  Buffer<Weighted> entries(guard);
  if (pieces.empty()) return 0;
  Band band = pieces.size() < kLeastSampledPieces
                  ? break_bin(pieces, static_cast<double>(budget))
                  : sample_band(pieces, static_cast<double>(budget), entries, guard);
  for (;;) {
    const auto [above, reached] = collect(pieces, band, target, entries, guard);
    if (above <= budget && (reached > budget || band.low == 0))
      return weighted_quantile(entries, roughly(budget - above), band.low, guard);
    band = above > budget ? Band{band.high, kHighest} : Band{0, band.low};
  }
}

}  // namespace ration::pack
