#include "pack/meet_in_the_middle.hpp"

#include "core/exact.hpp"

namespace ration::pack {
namespace {

constexpr int kShiftedJoins = 2;

}  // namespace

MeetInTheMiddle::MeetInTheMiddle(RatioOrder& order, Incumbent& incumbent, LimitGuard& guard)
    : order_(order),
      incumbent_(incumbent),
      guard_(guard),
      walk_(order),
      lists_{StateList(order, incumbent, guard), StateList(order, incumbent, guard)} {}

bool MeetInTheMiddle::run(std::uint64_t work) {
  search_then_save([&] { grow(work); },
                   [&] {
                     for (StateList& list : lists_) list.save_best();
                   });
  if (lists_[0].states().empty() || lists_[1].states().empty()) incumbent_.prove();
  if (!incumbent_.is_proven()) join({0, 0, {}});
  if (walk_.has_ended()) incumbent_.prove();
  if (incumbent_.is_proven()) return true;
  const Buffer<Shift> shifts = far_shifts(std::max<std::size_t>(capped_size(work / 16), 64));
  for (int joins = 0; joins < kShiftedJoins && !incumbent_.is_proven(); ++joins) {
    if (const auto shift = choose_shift(shifts)) join(*shift);
  }
  return incumbent_.is_proven();
}

// The other list may yet change pieces at the break's own rate, so no better rate is known.
void MeetInTheMiddle::grow(std::uint64_t work) {
  const Piece break_piece = order_.at(order_.greedy().count);
  const CompletionBound completion{break_piece, break_piece,
                                   order_.budget() - order_.greedy().slack};
  for (std::uint64_t done = 0; done < work && !walk_.has_ended();) {
    StateList& list = lists_[offered_ / 2 % 2];  // By pairs, so that each list can swap pieces.
    if (!list.catch_up() || list.states().empty()) return;
    const auto [piece, inside] = walk_.next();
    guard_.tick();
    if (!list.could_change(piece, inside)) continue;
    done += list.states().size();
    list.offer(piece, inside, completion, Unobserved{});
    ++offered_;
  }
}

void MeetInTheMiddle::join(const Shift& shift) {
  const std::span<const State> first = lists_[0].states();
  const std::span<const State> second = lists_[1].states();
  const Wide least_slack = Wide{order_.greedy().slack} - shift.slack;
  const Wide offset = Wide{order_.greedy().value} - shift.value;
  Wide best = incumbent_.value() + offset;
  std::optional<std::pair<std::size_t, std::size_t>> found;
  std::size_t left = 0;
  std::size_t right = second.size();  // One past the partner that is being tried.
  while (const std::size_t run = std::min({first.size() - left, right, kSlice})) {
    guard_.tick(run);
    for (std::size_t step = 0; step < run; ++step) {
      const bool fits = Wide{first[left].slack} + second[right - 1].slack >= least_slack;
      const Wide value = Wide{first[left].value} + second[right - 1].value;
      if (static_cast<int>(fits) & static_cast<int>(value > best)) [[unlikely]] {
        best = value;
        found = {left, right - 1};
      }
      left += fits ? 1 : 0;
      right -= fits ? 0 : 1;
    }
  }
  if (!found) return;
  lists_[0].start_from_greedy(static_cast<Amount>(best - offset));
  lists_[0].flip(first[found->first]);
  lists_[1].flip(second[found->second]);
  if (shift.id) incumbent_.flip(*shift.id);
}

/// The undominated ones among an even sample of the pieces beyond the lists, by falling slack.
Buffer<MeetInTheMiddle::Shift> MeetInTheMiddle::far_shifts(std::size_t most) {
  const std::span<const Piece> pieces = order_.pieces();
  const std::size_t stride = pieces.size() / most + 1;
  Buffer<Shift> shifts(guard_);
  for (std::size_t position = random_.next() % stride; position < pieces.size();
       position += stride) {
    const Piece& piece = pieces[position];
    const bool inside = position < walk_.first();
    if ((!inside && position < walk_.end()) || !lists_[0].could_change(piece, inside)) continue;
    shifts.push_back(inside ? Shift{piece.cost, -piece.value, piece.id}
                            : Shift{-piece.cost, piece.value, piece.id});
  }
  std::sort(shifts.begin(), shifts.end(), [&](const Shift& left, const Shift& right) {
    guard_.tick();
    return left.slack > right.slack;
  });
  std::size_t kept = 0;
  for (const Shift& shift : shifts) {
    if (kept == 0 || shift.value > shifts[kept - 1].value) shifts[kept++] = shift;
  }
  shifts.resize(kept);
  return shifts;
}

// The lists' sums cluster, and the budget may lie between two clusters. The shift that best
// completes some random sums moves it into the thick of the right one.
std::optional<MeetInTheMiddle::Shift> MeetInTheMiddle::choose_shift(const Buffer<Shift>& shifts) {
  const std::span<const State> first = lists_[0].states();
  const std::span<const State> second = lists_[1].states();
  std::optional<Shift> best;
  Wide best_value = 0;
  for (std::size_t samples = 32 + shifts.size() / 2; samples > 0 && !shifts.empty(); --samples) {
    guard_.tick(8);
    const std::uint64_t bits = random_.next();
    const State& left = first[(bits >> 32) * first.size() >> 32];
    const State& right = second[(bits & UINT32_MAX) * second.size() >> 32];
    const Wide needed = Wide{order_.greedy().slack} - left.slack - right.slack;
    const Shift* fitting = shifts.begin();
    for (std::size_t length = shifts.size(); length > 1; length -= length / 2) {
      fitting += fitting[length / 2].slack >= needed ? length / 2 : 0;
    }
    const Wide value = Wide{left.value} + right.value + fitting->value;
    if (fitting->slack >= needed && value > best_value) {
      best_value = value;
      best = *fitting;
    }
  }
  return best;
}

}  // namespace ration::pack
