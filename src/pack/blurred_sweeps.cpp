// Linear bounds cannot see which total costs are reachable; a blurred copy of the dynamic program
// can. A sweep keeps the unbeaten (cost, value) states after each piece, and merges states closer
// than the blur into (least cost, greatest value), so its lists overestimate. The next sweep goes
// through the pieces the other way, with less blur, and drops each state that the last sweep's
// lists show cannot reach the target. Between the two, a narrow sweep of true states raises it.
#include "pack/blurred_sweeps.hpp"

#include <tuple>

#include "core/trail.hpp"

namespace ration::pack {
namespace {

// Lists grow slowly, so they are pruned and stored only this often. That divides the memory too.
constexpr std::size_t kStepsPerCheck = 8;
constexpr Amount kBlurFactor = 4;
constexpr std::size_t kLeastBeam = 64;
constexpr std::size_t kBeamShare = 24;

struct Blot {
  Amount cost;
  Amount value;
};

struct Traced {
  Amount cost;
  Amount value;
  Mark mark;
};

/// Merges two lists, the second with the piece added. The first must begin the cheaper, and end
/// in a blot of the greatest cost.
[[gnu::noinline]] Blot* merge_blurred(const Blot* skip, const Blot* skip_end,
                                      std::span<const Blot> takers, const Piece piece,
                                      const Amount blur, Blot* open) {
  *open = *skip++;
  Amount open_cost = open->cost;
  Amount top = open->value;
  const auto emit = [&](Amount cost, Amount value) {
    if (value <= top) return;
    top = value;
    if (cost - open_cost > blur) (++open)->cost = open_cost = cost;
    open->value = value;
  };
  for (const Blot& taker : takers) {
    const Amount cost = taker.cost + piece.cost;
    for (; skip->cost < cost; ++skip) emit(skip->cost, skip->value);
    emit(cost, capped_sum(taker.value, piece.value));  // An overestimate can pass any true total.
  }
  for (; skip != skip_end; ++skip) emit(skip->cost, skip->value);
  return open + 1;
}

/// A sweep's lists at the boundaries between pieces where pruning happens.
class Fronts {
 public:
  explicit Fronts(Watch& watch) : blots_(watch), ends_(watch) {}

  void clear() {
    blots_.clear();
    ends_.clear();
  }
  void push(const Buffer<Blot>& front) {
    const std::size_t size = blots_.size();
    blots_.resize(size + front.size());
    std::copy(front.begin(), front.end(), blots_.begin() + size);
    ends_.push_back(blots_.size());
  }
  [[nodiscard]] bool empty() const { return ends_.empty(); }
  [[nodiscard]] std::size_t blots() const { return blots_.size(); }
  [[nodiscard]] std::span<const Blot> from_end(std::size_t rank) const {
    const std::size_t index = ends_.size() - 1 - rank;
    return {blots_.begin() + (index > 0 ? ends_[index - 1] : 0), blots_.begin() + ends_[index]};
  }

 private:
  Buffer<Blot> blots_;
  Buffer<std::size_t> ends_;
};

}  // namespace

class BlurredSweeps::Sweeper {
 public:
  Sweeper(Knapsack knapsack, Incumbent& incumbent, Watch& watch, int first_resolution)
      : pieces_(watch, knapsack.pieces.size()),
        blur_(knapsack.budget >> first_resolution),
        budget_(knapsack.budget),
        incumbent_(incumbent),
        watch_(watch),
        last_(watch),
        current_(watch),
        blots_(watch),
        next_blots_(watch),
        beam_(watch),
        next_beam_(watch),
        bounds_(watch),
        ranked_(watch),
        trail_(watch),
        block_ends_(watch) {
    std::copy(knapsack.pieces.begin(), knapsack.pieces.end(), pieces_.begin());
    std::sort(pieces_.begin(), pieces_.end(), [&](const Piece& left, const Piece& right) {
      watch.tick();
      return std::tie(left.cost, left.value, left.id) > std::tie(right.cost, right.value, right.id);
    });
    for (std::size_t end = 0; end < pieces_.size();)
      block_ends_.push_back(end = std::min(end + kStepsPerCheck, pieces_.size()));
  }

  bool run(std::uint64_t work) {
    for (credit_ += work; credit_ > 0 && !incumbent_.is_proven(); blur_ /= kBlurFactor) {
      sweep(blur_);
      if (incumbent_.is_proven()) break;
      credit_ -= current_.blots() * kStepsPerCheck;
      turn_around();
      follow(blur_ <= 1 ? SIZE_MAX : std::max(kLeastBeam, last_width() / kBeamShare));
    }
    return incumbent_.is_proven();
  }

 private:
  [[nodiscard]] std::size_t last_width() const { return last_.blots() / block_ends_.size(); }

  void add_blurred(const Piece& piece, Amount blur) {
    const std::size_t takers =
        std::partition_point(blots_.begin(), blots_.end(),
                             [&](const Blot& blot) { return blot.cost <= budget_ - piece.cost; }) -
        blots_.begin();
    if (takers == 0) return;
    // Those cheaper than the piece stay as they are.
    const std::size_t untouched =
        std::partition_point(
            blots_.begin(), blots_.end(),
            [&](const Blot& blot) { return blot.cost - blots_[0].cost < piece.cost - blur; }) -
        blots_.begin();
    next_blots_.clear();
    next_blots_.reserve(blots_.size() + takers + 1);
    const std::size_t kept = untouched > 0 ? untouched - 1 : 0;
    std::copy_n(blots_.begin(), kept, next_blots_.data());
    blots_.push_back({INT64_MAX, 0});  // Ends the merge without a test of its own.
    blots_.pop_back();
    watch_.tick(blots_.size() + takers);
    next_blots_.resize(merge_blurred(blots_.begin() + kept, blots_.end(), {blots_.data(), takers},
                                     piece, blur, next_blots_.data() + kept) -
                       next_blots_.data());
    blots_.swap(next_blots_);
  }

  /// Drops the states that `rest` cannot lift to the target. Calls `on_kept(bound)` for the others.
  template <class AnyState, class OnKept>
  void prune(Buffer<AnyState>& states, std::span<const Blot> rest, OnKept on_kept) {
    const Amount target = incumbent_.target();
    std::size_t kept = 0;
    std::size_t fitting = rest.size();
    watch_.tick(states.size() + rest.size());
    for (const AnyState& state : states) {
      const Amount left = budget_ - state.cost;
      while (fitting > 8 && rest[fitting - 8].cost > left) fitting -= 8;
      while (fitting > 0 && rest[fitting - 1].cost > left) --fitting;
      if (fitting == 0) break;
      const Amount bound = capped_sum(state.value, rest[fitting - 1].value);
      states[kept] = state;
      on_kept(kept, bound);
      kept += bound >= target ? 1 : 0;
    }
    states.resize(kept);
  }

  void sweep(Amount blur) {
    const std::size_t sharp = last_width();  // A list shorter than this is cheap to keep exact.
    current_.clear();
    blots_.assign(1, {0, 0});
    current_.push(blots_);
    std::size_t position = 0;
    for (std::size_t block = 0; block < block_ends_.size(); ++block) {
      for (; position < block_ends_[block]; ++position)
        add_blurred(pieces_[position], blots_.size() < sharp ? 0 : std::max<Amount>(blur - 1, 0));
      if (!last_.empty()) prune(blots_, last_.from_end(block + 1), [](std::size_t, Amount) {});
      current_.push(blots_);
    }
    incumbent_.tighten(blots_.empty() ? 0 : blots_.back().value);
  }

  void turn_around() {
    std::swap(last_, current_);
    std::reverse(pieces_.begin(), pieces_.end());
    block_ends_.pop_back();
    std::reverse(block_ends_.begin(), block_ends_.end());
    for (std::size_t& end : block_ends_) end = pieces_.size() - end;
    block_ends_.push_back(pieces_.size());
  }

  void add_traced(std::size_t position) {
    trail_.make_room(position, beam_);
    next_beam_.clear();
    next_beam_.reserve(2 * beam_.size() + 1);
    Traced* out = next_beam_.data();
    Amount top = -1;
    const Piece piece = pieces_[position];
    const auto emit = [&](const Traced& state) {
      if (state.value > top) top = (*out++ = state).value;
    };
    const Traced* skip = beam_.begin();
    for (const Traced& source : beam_) {
      watch_.tick();
      if (source.cost > budget_ - piece.cost) break;
      const Traced taken{source.cost + piece.cost,
                         source.value + piece.value,
                         {source.mark.recent | Trail::bit(position), source.mark.older}};
      for (; skip != beam_.end() && skip->cost < taken.cost; ++skip) emit(*skip);
      emit(taken);
    }
    std::for_each(skip, std::as_const(beam_).end(), emit);
    next_beam_.resize(out - next_beam_.data());
    beam_.swap(next_beam_);
  }

  void keep_most_promising(std::size_t width) {
    ranked_.resize(beam_.size());
    std::copy_n(bounds_.begin(), beam_.size(), ranked_.begin());
    std::nth_element(ranked_.begin(), ranked_.begin() + width, ranked_.end(), std::greater<>());
    std::size_t kept = 0;
    std::size_t ties = 0;
    for (std::size_t i = 0; i < beam_.size(); ++i) {
      if (bounds_[i] > ranked_[width] || (bounds_[i] == ranked_[width] && ties++ < width))
        beam_[kept++] = beam_[i];
    }
    beam_.resize(kept);
  }

  /// With no state cut for width, it is exact.
  void follow(std::size_t width) {
    trail_.clear();
    beam_.assign(1, {});
    bool exact = true;
    std::size_t position = 0;
    for (std::size_t block = 0; block < block_ends_.size() && !beam_.empty(); ++block) {
      for (; position < block_ends_[block]; ++position) add_traced(position);
      bounds_.resize(beam_.size());
      prune(beam_, last_.from_end(block + 1),
            [&](std::size_t place, Amount bound) { bounds_[place] = bound; });
      if (beam_.size() <= width) continue;
      keep_most_promising(width);
      exact = false;
    }
    if (!beam_.empty()) {
      incumbent_.replace(beam_.back().value);
      trail_.unwind(beam_.back().mark, pieces_.size() - 1,
                    [&](std::size_t step) { incumbent_.flip(pieces_[step].id); });
    }
    if (exact) incumbent_.prove();
  }

  Buffer<Piece> pieces_;
  Amount blur_;
  Wide credit_ = 0;
  Amount budget_;
  Incumbent& incumbent_;
  Watch& watch_;
  Fronts last_;
  Fronts current_;
  Buffer<Blot> blots_;
  Buffer<Blot> next_blots_;
  Buffer<Traced> beam_;
  Buffer<Traced> next_beam_;
  Buffer<Amount> bounds_;
  Buffer<Amount> ranked_;
  Trail trail_;
  Buffer<std::size_t> block_ends_;
};

BlurredSweeps::BlurredSweeps(Knapsack knapsack, Incumbent& incumbent, Watch& watch,
                             int first_resolution)
    : sweeper_(std::make_unique<Sweeper>(knapsack, incumbent, watch, first_resolution)) {}

BlurredSweeps::~BlurredSweeps() = default;

bool BlurredSweeps::run(std::uint64_t work) { return sweeper_->run(work); }

}  // namespace ration::pack
