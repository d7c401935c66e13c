#include "mip/clique_cuts.hpp"

namespace ration::mip {
namespace {

constexpr double kLeastViolation = 0.02;

class ConflictGraph {
 public:
  ConflictGraph(const Domain& domain, LimitGuard& guard)
      : domain_(domain),
        program_(domain.program()),
        guard_(guard),
        seen_(program_.variables.size()) {}

  [[nodiscard]] bool is_binary(std::size_t variable) const {
    return domain_[variable].min == 0 && domain_[variable].max == 1;
  }

  /// Those that pass some row's upper limit together with `variable`.
  [[nodiscard]] std::vector<std::uint32_t> rivals_of(std::size_t variable) {
    std::vector<std::uint32_t> rivals;
    seen_[variable] = ++stamp_;
    for (const auto& [row, own] : program_.columns[variable]) {
      const Wide room = domain_.limits(row).max - domain_.reach(row).min - own;
      if (own < 0 || own <= room) continue;  // Then the rival is the larger, and finds this one.
      guard_.tick(program_.rows[row].size());
      for (const auto& [other, size] : program_.rows[row]) {
        if (size > 0 && size > room && is_binary(other) &&
            std::exchange(seen_[other], stamp_) != stamp_)
          rivals.push_back(other);
      }
    }
    return rivals;
  }

  void keep_rivals_of(std::size_t variable, std::vector<std::uint32_t>& candidates) {
    static_cast<void>(rivals_of(variable));
    std::erase_if(candidates,
                  [&](std::uint32_t own) { return own == variable || seen_[own] != stamp_; });
  }

 private:
  const Domain& domain_;
  const Program& program_;
  LimitGuard& guard_;
  std::vector<std::size_t> seen_;
  std::size_t stamp_ = 0;
};

}  // namespace

std::vector<Cut> clique_cuts(const FractionalPoint& point, LimitGuard& guard, Work until_work) {
  ConflictGraph graph(point.domain, guard);
  std::vector<Cut> cuts;
  const std::size_t variables = point.domain.program().variables.size();
  for (std::uint32_t first = 0; first < variables && guard.work() < until_work; ++first) {
    double sum = point.amounts[first];
    if (!graph.is_binary(first) || !(sum > kLeastViolation && sum < 1 - kLeastViolation)) continue;
    Cut cut{{{first, 1}}, 1};
    for (std::vector<std::uint32_t> candidates = graph.rivals_of(first); !candidates.empty();) {
      const std::uint32_t next =
          std::ranges::max(candidates, {}, [&](std::uint32_t own) { return point.amounts[own]; });
      if (point.amounts[next] < 1e-9 && sum < 1 + kLeastViolation) break;
      cut.terms.push_back({next, 1});
      sum += point.amounts[next];
      graph.keep_rivals_of(next, candidates);
    }
    if (sum >= 1 + kLeastViolation) cuts.push_back(std::move(cut));
  }
  return cuts;
}

}  // namespace ration::mip
