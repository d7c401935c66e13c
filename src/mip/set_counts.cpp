#include "mip/set_counts.hpp"

#include <array>
#include <cmath>

namespace ration::mip {
namespace {

constexpr std::size_t kParts = 24;

/// Counts the sets that fit a room, with sizes rounded to a few parts of it.
class SetCount {
 public:
  explicit SetCount(Amount room)
      : parts_(static_cast<std::size_t>(std::min<Amount>(room, kParts))),
        scale_(room > 0 ? static_cast<double>(parts_) / static_cast<double>(room) : 1) {
    within_.fill(1);
  }

  [[nodiscard]] double total() const { return within_[parts_] * factor_; }

  void add(Amount size, Amount steps) {
    const double parts = static_cast<double>(size) * scale_;
    if (parts * static_cast<double>(steps) < 0.5) {
      factor_ *= static_cast<double>(steps) + 1;
      return;
    }
    // So many small steps make one part.
    const double bundle = steps > 1 ? std::max(1.0, 1 / parts) : 1;
    const std::array before = within_;
    factor_ *= bundle;
    for (int bundles = 1; bundles * bundle <= static_cast<double>(steps); ++bundles) {
      const double taken = parts * bundle * bundles + 0.5;
      if (taken >= static_cast<double>(parts_ + 1)) break;
      const auto shift = static_cast<std::size_t>(taken);
      for (std::size_t part = shift; part <= parts_; ++part) within_[part] += before[part - shift];
    }
  }

 private:
  std::size_t parts_;
  double scale_;
  double factor_ = 1;
  std::array<double, kParts + 1> within_{};
};

}  // namespace

Halves halve(const Moves& node, Amount gap, std::optional<std::size_t> sum, double most_sets) {
  const std::size_t count = node.moves.size();
  Amount room = gap;
  if (sum) {
    bool rises = false;
    bool falls = false;
    for (std::size_t move = 0; move < count; ++move) {
      rises |= node.shifts(move)[*sum] > 0;
      falls |= node.shifts(move)[*sum] < 0;
    }
    if (rises == falls) return {0, HUGE_VAL};
    room = std::max<Amount>(rises ? node.sums[*sum].max : -node.sums[*sum].min, 0);
  }
  SetCount cheap(room);
  SetCount dear(room);
  std::size_t first = 0;
  for (std::size_t end = count; first < end;) {
    const bool is_cheap = cheap.total() < dear.total();
    const std::size_t move = is_cheap ? first++ : --end;
    const Amount size = sum ? std::abs(node.shifts(move)[*sum]) : node.moves[move].loss;
    (is_cheap ? cheap : dear).add(size, node.moves[move].steps);
    if (cheap.total() + dear.total() > most_sets) return {0, HUGE_VAL};
  }
  return {first, cheap.total() + dear.total()};
}

}  // namespace ration::mip
