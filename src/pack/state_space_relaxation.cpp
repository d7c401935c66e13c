// State-space relaxation (Christofides, Mingozzi and Toth, 1981), refined in passes. Linear bounds
// cannot see which total costs are reachable; a coarse copy of the dynamic program can. A pass
// keeps a list of clusters after each piece, and merges those closer than the granularity. The next
// pass goes through the pieces the other way, more finely, and drops each cluster that the last
// pass's lists show cannot reach the target. Between the two, a beam search over true states raises
// it.
#include "pack/state_space_relaxation.hpp"

#include <tuple>

#include "core/parts.hpp"
#include "core/turn.hpp"
#include "pack/beam_search.hpp"

namespace ration::pack {
namespace {

// Lists grow slowly, so they are pruned and stored only this often. That divides the memory too.
constexpr std::size_t kPiecesPerBlock = 16;
constexpr std::size_t kFewestBlocks = 24;
constexpr int kFirstResolution = 10;
// Where costs cluster, lists barely grow with a finer granularity, so it falls in large steps.
constexpr Amount kRefinement = 16;
constexpr std::size_t kLeastBeam = 64;
constexpr std::size_t kClustersPerBeamState = 24;
constexpr Work kWorkPerCluster = 2;
// A part takes about half a millisecond, ten times as long as starting a thread.
constexpr std::size_t kLeastPart = 1500;
constexpr std::size_t kMostParts = 8;

// Close together near the break ratio, where the slope that decides most often lies. The first
// gives the most value, and the last the least cost.
Slopes slopes_around(double ratio) {
  constexpr std::array<double, kSlopes> kFactors{
      0, 0.625, 0.79, 0.89, 0.945, 0.975, 0.99, 1, 1.01, 1.025, 1.06, 1.12, 1.27, 1.6, 4, 0x1p48};
  Slopes slopes{{}, ratio};
  for (std::size_t line = 0; line < kSlopes; ++line)
    slopes.all[line] = static_cast<float>(ratio * kFactors[line]);
  return slopes;
}

class StateSpaceRelaxation : public Technique {
 public:
  explicit StateSpaceRelaxation(SearchContext& context)
      : context_(context),
        kernels_(cluster_kernels(context.tuning.target)),
        slopes_(slopes_around(context.break_ratio())),
        pieces_(with_ids(context.pieces, context.guard)),
        blocks_(context.guard),
        // A second opinion takes other granularities.
        granularity_(context.budget >>
                     (kFirstResolution + (context.tuning.forced.empty() ? 0 : 1))),
        last_(context, slopes_),
        current_(context, slopes_) {
    std::sort(pieces_.begin(), pieces_.end(), [&](const Piece& left, const Piece& right) {
      context.guard.tick();
      return std::tie(left.cost, left.value, left.id) > std::tie(right.cost, right.value, right.id);
    });
    const std::size_t length = std::min(pieces_.size() / kFewestBlocks + 1, kPiecesPerBlock);
    for (std::size_t first = 0; first < pieces_.size(); first += length)
      blocks_.push_back({&pieces_[first], std::min(length, pieces_.size() - first)});
  }

  /// What a pass overruns is taken from the next turn.
  bool run(Work work) override {
    if (!totals_fit()) return false;
    LimitGuard& guard = context_.guard;
    for (credit_ += work; credit_ > 0; granularity_ /= kRefinement) {
      const Work start = guard.work();
      make_pass();
      if (context_.incumbent.is_proven()) break;
      std::swap(last_, current_);
      std::reverse(blocks_.begin(), blocks_.end());
      const Turn turn(guard, "beam search");
      const std::size_t width = std::max(kLeastBeam, last_.mean_size() / kClustersPerBeamState);
      search_beam(blocks_, last_, granularity_ == 0 ? SIZE_MAX : width, context_);
      if (context_.incumbent.is_proven()) break;
      credit_ -= guard.work() - start;
    }
    return true;
  }

 private:
  // Sums must fit an Amount, and a line's height a float.
  [[nodiscard]] bool totals_fit() const {
    const auto [value, cost] = context_.totals();
    return std::max(value, cost) < kMaxTotal && slopes_.centre * roughly(cost) < 0x1p74;
  }

  void make_pass() {
    current_.clear();
    Buffer<Cluster> list(context_.guard, 1, {});
    current_.push(list);
    std::size_t longest = 0;
    const Amount planned = granularity_;
    for (std::size_t done = 0; done < blocks_.size(); ++done) {
      if (!last_.empty()) last_.start_after(done + 1);
      add_block(blocks_[done], list);
      longest = std::max(longest, list.size());
      current_.push(list);
    }
    const Work growth = granularity_ > planned ? 2 : 1;
    most_clusters_ = capped_size(std::max(growth * most_clusters_, kRefinement * Work{longest}));
    Amount bound = 0;
    for (const Cluster& cluster : list) bound = std::max(bound, bound_of(cluster));
    context_.incumbent.tighten(bound);
  }

  [[nodiscard]] Amount bound_of(const Cluster& cluster) const {
    const Amount best = std::max<Amount>(context_.incumbent.value(), 0);
    const Offset offset(cluster.value - best, cluster.cost - context_.budget);
    float gain = 0x1p62F;
    for (std::size_t line = 0; line < kSlopes; ++line)
      gain = std::min(gain, offset.height(cluster.lift[line], slopes_.all[line]));
    return gain < 0 ? -1 : capped_sum(best, static_cast<Amount>(gain));
  }

  // Stretches of the list take the block's pieces apart, if they would not grow far into each
  // other.
  void add_block(std::span<const Piece> block, Buffer<Cluster>& list) {
    if (list.empty()) return;
    Amount reach = 0;
    for (const Piece& piece : block) reach += piece.cost;
    const std::size_t apart = capped_size((list.back().cost - list[0].cost) / 3 / reach);
    const std::size_t count = std::bit_floor(
        std::clamp<std::size_t>(std::min(list.size() / kLeastPart, apart), 1, kMostParts));
    Parts parts(count, context_.guard);
    std::vector<Stretch> stretches;
    stretches.reserve(count);
    for (std::size_t part = 0; part < count; ++part)
      stretches.push_back({Buffer<Cluster>(parts.guard(part)), granularity_});
    parts.run([&](std::size_t part) {
      const std::size_t size = (list.size() + count - 1) / count;
      const std::span<const Cluster> rest = std::span(list).subspan(part * size);
      grow(rest.first(std::min(size, rest.size())), block, most_clusters_ / count, stretches[part],
           parts.guard(part));
    });
    std::size_t held = 0;
    for (const Stretch& stretch : stretches) held += count > 1 ? stretch.list.size() : 0;
    const Charge for_stretches(context_.guard, held * sizeof(Cluster));
    list.clear();
    Buffer<Cluster> merged(context_.guard);
    for (const Stretch& stretch : stretches) {
      granularity_ = std::max(granularity_, stretch.granularity);
      if (stretch.list.empty()) continue;
      const Cluster* overlap =
          std::partition_point(list.begin(), list.end(),
                               [&](const Cluster& own) { return own.cost < stretch.list[0].cost; });
      const std::size_t kept = overlap - list.begin();
      merge(std::span(list).subspan(kept), stretch.list, {}, granularity_, merged, context_.guard);
      list.resize(kept + merged.size());
      std::copy(merged.begin(), merged.end(), list.begin() + kept);
    }
  }

  struct Stretch {
    Buffer<Cluster> list;
    Amount granularity;
  };

  void grow(std::span<const Cluster> from, std::span<const Piece> block, std::size_t most,
            Stretch& stretch, LimitGuard& guard) const {
    auto& [list, granularity] = stretch;
    Buffer<Cluster> merged(guard);
    for (const Piece& piece : block) {
      merge(from, from.first(count_takers(from, piece)), {piece.value, piece.cost}, granularity,
            merged, guard);
      list.swap(merged);
      // So that a pass takes no more than some times as long as the last.
      while (list.size() > most) {
        granularity += granularity / 2 + 1;
        list.resize(kernels_.merge(list, {}, {}, granularity, slopes_, list.data()) - list.data());
        guard.tick(list.size());
      }
      from = list;
    }
    if (!last_.empty()) last_.prune(list, std::identity(), nullptr, guard);
  }

  void merge(std::span<const Cluster> plain, std::span<const Cluster> takers, Item piece,
             Amount granularity, Buffer<Cluster>& merged, LimitGuard& guard) const {
    merged.clear();
    merged.reserve(plain.size() + takers.size());
    guard.tick(kWorkPerCluster * (plain.size() + takers.size()));
    merged.resize(kernels_.merge(plain, takers, piece, granularity, slopes_, merged.data()) -
                  merged.data());
    guard.count_states(merged.size());
  }

  // A cluster may have selections that fit though its own does not. The steepest line tells.
  [[nodiscard]] std::size_t count_takers(std::span<const Cluster> list, const Piece& piece) const {
    const auto may_fit = [&](const Cluster& cluster) {
      const Offset offset(cluster.value + piece.value, cluster.cost + piece.cost - context_.budget);
      return offset.height(cluster.lift.back(), slopes_.all.back()) >= 0;
    };
    return list.rend() - std::find_if(list.rbegin(), list.rend(), may_fit);
  }

  SearchContext& context_;
  ClusterKernels kernels_;
  Slopes slopes_;
  Buffer<Piece> pieces_;
  Buffer<std::span<const Piece>> blocks_;
  Amount granularity_;
  std::size_t most_clusters_ = std::size_t{1} << 14;
  Wide credit_ = 0;
  CompletionBounds last_;
  CompletionBounds current_;
};

}  // namespace

TechniquePointer start_relaxation(SearchContext& context) {
  return std::make_unique<StateSpaceRelaxation>(context);
}

}  // namespace ration::pack
